import { createOp, type Op, type Tensor } from '../../model/profile.js';
import { signatureOf, tensorOf } from '../tensors.js';

/** C++ names of element types. Others, such as `float` and `bool`, stay. */
const TYPES = new Map(
  Object.entries({
    'c10::Half': 'float16',
    'c10::BFloat16': 'bfloat16',
    'long int': 'int64',
    long: 'int64',
    'long long': 'int64',
    __int64: 'int64',
    int: 'int32',
    'short int': 'int16',
    short: 'int16',
    'signed char': 'int8',
    'unsigned char': 'uint8',
  }),
);
const NO_TENSOR = /^(?:|Scalar|ScalarList|GenericList|Int|Double|Bool|Device|String|None)$/;

const DENSE =
  /^aten::(?:linear|matmul|(?:add|b|baddb)?mm|(?:add)?mv|_addmm_activation|conv[123]d|_?convolution(?:_backward)?|_?scaled_dot_product_(?:flash_|efficient_|cudnn_)?attention(?:_for_cpu)?)$/;

/** A matmul, convolution or attention, whose shapes say how much work all that is nested in it does. */
export function isDenseOperator(name: string): boolean {
  return DENSE.test(name);
}

function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

/** A tensor's name is its position among the arguments, which an absent one before it does not change. */
function inputsOf(dims: unknown[], types: unknown[]): Tensor[] {
  return types.flatMap((type, position) => {
    if (typeof type !== 'string' || NO_TENSOR.test(type)) return [];
    const tensors =
      type === 'TensorList'
        ? listOf(dims[position]).map((sizes) => tensorOf(sizes, null))
        : [tensorOf(dims[position], TYPES.get(type) ?? type.replace(/^c10::/, '').toLowerCase())];
    return tensors.map((tensor) => ({ ...tensor, name: String(position) }));
  });
}

/** @param fields An entry of `Events.ops`. */
export function opOf([name, dims, types, values]: readonly unknown[], fields: Partial<Op>): Op {
  const given = listOf(values).flatMap((value, position) =>
    typeof value === 'string' && value !== '' ? [[`argument${position}`, value]] : [],
  );
  return createOp({
    dialect: 'pytorch',
    kind: name as string,
    ...signatureOf(inputsOf(listOf(dims), listOf(types)), []),
    attributes: Object.fromEntries(given),
    ...fields,
  });
}
