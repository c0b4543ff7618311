"""Runs one operator in LiteRT, as a model built with the schema's object API."""

import flatbuffers
import numpy as np
from ai_edge_litert import schema_py_generated as schema
from ai_edge_litert.interpreter import Interpreter, OpResolverType

REFERENCE = OpResolverType.BUILTIN_REF
OPTIMIZED = OpResolverType.BUILTIN_WITHOUT_DEFAULT_DELEGATES
XNNPACK = OpResolverType.AUTO
nan, inf = float("nan"), float("inf")


def filled(table, **fields):
    """One of the schema's tables, such as `Pool2DOptions`."""
    unpacked = getattr(schema, f"{table}T")()
    assert fields.keys() <= vars(unpacked).keys()
    vars(unpacked).update(fields)
    return unpacked


def tensor(values, dtype="float32", scale=None, zero_point=0):
    """An input. The values of a quantized one are codes."""
    array = np.array(values, dtype)
    described = filled("Tensor", shape=list(array.shape), type=getattr(schema.TensorType, dtype.upper()))
    if scale is not None:
        scales = np.ravel(scale).tolist()
        described.quantization = filled("QuantizationParameters", scale=scales, zeroPoint=[zero_point] * len(scales))
    described.array, described.constant = array, False
    return described


def constant(values, dtype="float32", scale=None, zero_point=0):
    described = tensor(values, dtype, scale, zero_point)
    described.constant = True
    return described


def result(shape, dtype="float32", scale=None, zero_point=0):
    return tensor(np.zeros(shape), dtype, scale, zero_point)


def window(table, height=None, width=None, stride=1, **fields):
    """The options of a pool or a convolution, with VALID padding unless stated."""
    fields = {"padding": schema.Padding.VALID, "strideH": stride, "strideW": stride, **fields}
    return filled(table, **fields, **({"filterHeight": height, "filterWidth": width} if height else {}))


def load(kernels, op, inputs, output, options=None, body=None, indices=None):
    """`body` names the operator of a second subgraph, which combines two scalars. `indices` is a second output."""
    model = filled("Model", version=3, buffers=[filled("Buffer")], operatorCodes=[], subgraphs=[])
    _add_subgraph(model, op, inputs, output, options)
    if indices:
        model.subgraphs[0].tensors.append(indices)
        model.subgraphs[0].operators[0].outputs.append(len(inputs) + 1)
    if body:
        a, b, combined = (result([], output.array.dtype.name) for _ in range(3))
        _add_subgraph(model, body, [a, b], combined, None)
    builder = flatbuffers.Builder()
    builder.Finish(model.Pack(builder), b"TFL3")
    content = bytes(builder.Output()) + bytes(128)  # XNNPACK may read beyond a constant
    interpreter = Interpreter(model_content=content, experimental_op_resolver_type=kernels)
    interpreter.allocate_tensors()
    assert (interpreter._get_ops_details()[-1]["op_name"] == "DELEGATE") == (kernels == XNNPACK)
    return interpreter


def run(kernels, op, inputs, output, options=None, body=None, indices=None):
    """The output's elements as a flat list. It holds the values of `output` beforehand."""
    interpreter = load(kernels, op, inputs, output, options, body, indices)
    for index, each in enumerate([*inputs, output]):
        if each and not each.constant and each.array.size:
            interpreter.set_tensor(index, each.array)
    interpreter.invoke()
    values = interpreter.get_tensor(len(inputs)).ravel()
    return [float(str(each)) for each in values] if values.dtype.kind == "f" else values.tolist()


def _add_subgraph(model, op, inputs, output, options):
    for each in inputs:
        if each and each.constant:
            each.buffer = len(model.buffers)
            model.buffers.append(filled("Buffer", data=np.frombuffer(each.array.tobytes(), np.uint8)))
    operands = [index if each else -1 for index, each in enumerate(inputs)]
    operator = filled("Operator", opcodeIndex=len(model.operatorCodes), inputs=operands, outputs=[len(inputs)])
    name = type(options).__name__.removesuffix("T")
    if hasattr(schema.BuiltinOptions, name):
        operator.builtinOptionsType, operator.builtinOptions = getattr(schema.BuiltinOptions, name), options
    elif options:
        operator.builtinOptions2Type, operator.builtinOptions2 = getattr(schema.BuiltinOptions2, name), options
    code, version = getattr(schema.BuiltinOperator, op), 2 if op == "BROADCAST_TO" else 1
    model.operatorCodes.append(
        filled("OperatorCode", builtinCode=code, deprecatedBuiltinCode=min(code, 127), version=version)
    )
    tensors = [each or result([]) for each in (*inputs, output)]
    fed = [index for index, each in enumerate(inputs) if each and not each.constant]
    model.subgraphs.append(filled("SubGraph", tensors=tensors, inputs=fed, outputs=[len(inputs)], operators=[operator]))
