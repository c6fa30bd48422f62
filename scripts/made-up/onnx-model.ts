/** A small ONNX model with made-up weights: a convolution, two kinds of matmul, and a branch. */
import protobuf from 'protobufjs';

/** The few fields of onnx.proto that it needs. */
const SCHEMA = `
syntax = "proto2";
message Model { optional int64 version = 1; optional Graph graph = 7; repeated Opset opsets = 8; }
message Opset { optional int64 version = 2; }
message Graph { repeated Node nodes = 1; optional string name = 2; repeated Constant constants = 5;
  repeated Value inputs = 11; repeated Value outputs = 12; }
message Node { repeated string inputs = 1; repeated string outputs = 2; optional string name = 3; optional string op = 4;
  repeated Attribute attributes = 5; }
message Attribute { optional string name = 1; optional int64 number = 3; optional Graph graph = 6; optional int32 type = 20; }
message Constant { repeated int64 dims = 1; optional int32 type = 2; optional string name = 8; optional bytes data = 9; }
message Value { optional string name = 1; optional Type type = 2; }
message Type { optional TensorType tensor = 1; }
message TensorType { optional int32 type = 1; }
`;
const [FLOAT, BOOL] = [1, 9];
const [NUMBER, GRAPH] = [2, 5];

function value(name: string, type = FLOAT): object {
  return { name, type: { tensor: { type } } };
}

function constant(name: string, dims: number[]): object {
  const data = new Float32Array(dims.reduce((a, b) => a * b)).fill(0.01);
  return { name, dims, type: FLOAT, data: new Uint8Array(data.buffer) };
}

function node(op: string, inputs: string[], output: string, attributes: object[] = []): object {
  return { op, inputs, outputs: [output], name: `/layers.0/${output}/${op}`, attributes };
}

function branch(name: string, op: string): object {
  return { name, type: GRAPH, graph: { name, nodes: [node(op, ['dense'], name)], outputs: [value(name)] } };
}

/** Takes `image` (float, 4 x 16 x 18 x 18) and `flag` (bool). */
export function makeOnnxModel(): Uint8Array {
  const graph = {
    name: 'made-up',
    inputs: [value('image'), value('flag', BOOL)],
    outputs: [value('result')],
    constants: [
      constant('taps', [32, 16, 3, 3]),
      constant('up', [8192, 96]),
      constant('down', [48, 96]),
      constant('bias', [48]),
    ],
    nodes: [
      node('Conv', ['image', 'taps'], 'features'),
      node('Flatten', ['features'], 'rows'),
      node('MatMul', ['rows', 'up'], 'hidden'),
      node('Softmax', ['hidden'], 'shares'),
      node('Gemm', ['shares', 'down', 'bias'], 'dense', [{ name: 'transB', type: NUMBER, number: 1 }]),
      node('If', ['flag'], 'result', [branch('then_branch', 'Tanh'), branch('else_branch', 'Relu')]),
    ],
  };
  return protobuf
    .parse(SCHEMA)
    .root.lookupType('Model')
    .encode({ version: 8, opsets: [{ version: 17 }], graph })
    .finish();
}
