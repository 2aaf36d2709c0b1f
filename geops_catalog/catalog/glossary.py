"""The field's terms, with the Chinese ones that CANN's manuals use."""

# ruff: noqa: E501

# term: (Chinese, meaning)
TERMS = {
    "aclnn": ("单算子API", "CANN's C functions that run one op at once. Eager PyTorch calls these, and not GE."),
    "AI Core": ("AI Core算子", "The chip's main compute units, for matrices and vectors."),
    "AI CPU": ("AI CPU算子", "The chip's general-purpose cores, which run what AI Core cannot, usually much more slowly."),
    "ATC": ("昇腾张量编译器", "The tool that converts an ONNX, TensorFlow or Caffe model for one chip."),
    "attribute": ("属性", "A setting of an op that is fixed when the graph is built."),
    "broadcast": ("广播", "Repeating a tensor along axes of size 1, so that two shapes match."),
    "CANN": ("异构计算架构", "Huawei's software for Ascend chips."),
    "cast": ("类型转换", "A conversion to another dtype."),
    "constant folding": ("常量折叠", "Computing, during conversion, the nodes whose inputs are all known."),
    "dtype": ("数据类型", "The type of a tensor's elements, such as float16."),
    "dynamic shape": ("动态shape", "A shape with sizes that are known only when the model runs."),
    "format": ("数据排布格式", "The order of a tensor's elements in memory, such as NCHW or FRACTAL_NZ."),
    "fusion": ("融合", "Replacing several ops with one kernel."),
    "GE": ("图引擎", "The Graph Engine, which compiles and runs a whole graph."),
    "golden": ("标杆数据", "The expected output, against which a device's output is judged."),
    "kernel": ("核函数", "The code that computes an op."),
    "op": ("算子", "An operator: one step of a model, such as Add."),
    "opset": ("算子集版本", "The version of ONNX's ops that a model uses."),
    "parser": ("解析插件", "The plugin that turns a framework's op into GE ops."),
    "precision mode": ("精度模式", "ATC's option that says when float32 may be computed in 16 bits."),
    "prototype": ("算子原型", "An op's declaration: its inputs, outputs and attributes."),
    "signature": ("数据类型组合", "One dtype for each input and output of an op."),
    "store": ("算子信息库", "The file that lists the signatures that one chip's kernels take."),
    "tensor": ("张量", "An array with a dtype and a shape."),
}  # fmt: skip
# The words by which people search for an op, with what our summaries say for them.
SEARCH_WORDS = {
    "反卷积": "conv transpose", "转置卷积": "conv transpose", "卷积": "conv", "矩阵乘": "matmul",
    "最大池化": "max pool", "平均池化": "avg pool", "池化": "pool", "层归一化": "layer norm",
    "批归一化": "batch norm", "归一化": "norm", "注意力": "attention", "反量化": "dequant",
    "量化": "quant", "激活": "activation", "损失": "loss", "梯度": "grad", "反向": "grad",
    "转置": "transpose", "拼接": "concat", "切片": "slice", "填充": "pad", "排序": "sort",
    "求和": "sum", "归约": "reduce", "规约": "reduce", "插值": "resize", "上采样": "upsample",
    "旋转位置编码": "rotary", "专家": "moe", "随机": "random", "稀疏": "sparse", "索引": "index",
    "类型转换": "cast", "广播": "broadcast", "加法": "add", "减法": "sub", "乘法": "mul", "除法": "div",
}  # fmt: skip


def in_english(query: str) -> str:
    for chinese, english in SEARCH_WORDS.items() if not query.isascii() else ():
        query = query.replace(chinese, f" {english} ")
    return query
