// One attention block on oneDNN 3.x: a projection, causal attention as a graph, and another projection.
//
//   c++ -O2 -std=c++17 attention.cpp -ldnnl -o attention
//   ONEDNN_VERBOSE=1 ONEDNN_VERBOSE_TIMESTAMP=1 ./attention index   # the graph builds its mask from indices
//   ONEDNN_VERBOSE=1 ONEDNN_VERBOSE_TIMESTAMP=1 ./attention mask    # the caller supplies the mask
#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include <oneapi/dnnl/dnnl.hpp>
#include <oneapi/dnnl/dnnl_graph.hpp>

namespace graph = dnnl::graph;
using graph::logical_tensor;
using graph::op;
using Type = logical_tensor::data_type;

constexpr int64_t HEADS = 8, TOKENS = 256, HEAD_SIZE = 64, WIDTH = HEADS * HEAD_SIZE;
constexpr int STEPS = 12;

static size_t next_id = 0;

static logical_tensor tensor(logical_tensor::dims dims, Type type = Type::f32) {
    return {next_id++, type, dims, logical_tensor::layout_type::strided};
}

static graph::partition attention(bool build_mask) {
    const logical_tensor::dims heads {1, HEADS, TOKENS, HEAD_SIZE}, square {1, HEADS, TOKENS, TOKENS};
    const auto scores = tensor(square), scaled = tensor(square), masked = tensor(square), weights = tensor(square);
    graph::graph g(dnnl::engine::kind::cpu);
    g.add_op(op(next_id++, op::kind::MatMul, {tensor(heads), tensor(heads)}, {scores}, "qk")
                     .set_attr(op::attr::transpose_b, true));
    g.add_op(op(next_id++, op::kind::Multiply, {scores, tensor({1})}, {scaled}, "scale"));
    if (build_mask) {
        const auto row = tensor(square, Type::s32), column = tensor(square, Type::s32);
        const auto visible = tensor(square, Type::boolean);
        g.add_op(op(next_id++, op::kind::GenIndex, {scaled}, {row}, "row").set_attr<int64_t>(op::attr::axis, 2));
        g.add_op(op(next_id++, op::kind::GenIndex, {scaled}, {column}, "column").set_attr<int64_t>(op::attr::axis, 3));
        g.add_op(op(next_id++, op::kind::GreaterEqual, {row, column}, {visible}, "visible"));
        g.add_op(op(next_id++, op::kind::Select, {visible, scaled, tensor({1})}, {masked}, "mask"));
    } else {
        g.add_op(op(next_id++, op::kind::Add, {scaled, tensor({1, 1, TOKENS, TOKENS})}, {masked}, "mask"));
    }
    g.add_op(op(next_id++, op::kind::SoftMax, {masked}, {weights}, "softmax").set_attr<int64_t>(op::attr::axis, 3));
    g.add_op(op(next_id++, op::kind::MatMul, {weights, tensor(heads)}, {tensor(heads)}, "pv"));
    g.finalize();
    return g.get_partitions().at(0);
}

static dnnl::memory matrix(const dnnl::engine &cpu, int64_t rows, int64_t columns) {
    dnnl::memory memory({{rows, columns}, dnnl::memory::data_type::f32, dnnl::memory::format_tag::ab}, cpu);
    std::fill_n(static_cast<float *>(memory.get_data_handle()), rows * columns, 0.01f);
    return memory;
}

int main(int argc, char **argv) {
    const dnnl::engine cpu(dnnl::engine::kind::cpu, 0);
    dnnl::stream stream(cpu);

    const auto partition = attention(argc < 2 || std::string(argv[1]) != "mask");
    const auto compiled = partition.compile(partition.get_input_ports(), partition.get_output_ports(), cpu);
    std::map<size_t, std::vector<float>> storage;
    const auto bind = [&](const std::vector<logical_tensor> &ports) {
        std::vector<graph::tensor> tensors;
        for (const auto &port : ports) {
            storage[port.get_id()].assign(port.get_mem_size() / sizeof(float), 0.01f);
            tensors.emplace_back(port, cpu, storage[port.get_id()].data());
        }
        return tensors;
    };
    const auto inputs = bind(partition.get_input_ports()), outputs = bind(partition.get_output_ports());

    const auto project = [&](const dnnl::memory &x, const dnnl::memory &w, const dnnl::memory &y) {
        dnnl::matmul({cpu, x.get_desc(), w.get_desc(), y.get_desc()})
                .execute(stream, {{DNNL_ARG_SRC, x}, {DNNL_ARG_WEIGHTS, w}, {DNNL_ARG_DST, y}});
    };
    const auto x = matrix(cpu, TOKENS, WIDTH), y = matrix(cpu, TOKENS, WIDTH), qkv = matrix(cpu, TOKENS, 3 * WIDTH);
    const auto w_qkv = matrix(cpu, WIDTH, 3 * WIDTH), w_out = matrix(cpu, WIDTH, WIDTH);
    for (int step = 0; step < STEPS; step++) {
        project(x, w_qkv, qkv);
        compiled.execute(stream, inputs, outputs);
        project(x, w_out, y);
        stream.wait();
    }
}
