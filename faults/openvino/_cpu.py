"""Runs operations on the CPU plug-in, in the mode that keeps a model's types."""

# ruff: noqa: E402
import os
import sys

os.environ["OPENVINO_TELEMETRY_OPTOUT"] = "1"
sys.modules.setdefault("openvino_telemetry", None)  # before 2026.5 it ignores the variable

import numpy as np
import openvino
from ml_dtypes import bfloat16
from openvino import opset15 as ops

BF16 = openvino.Type.bf16


def _tensor(values):
    array = np.float32(values) if isinstance(values, list) else values
    if array.dtype == bfloat16:
        return openvino.Tensor(array.view(np.uint16), array.shape, BF16)
    return openvino.Tensor(array)


def _compile(build, tensors):
    parameters = [ops.parameter(each.shape, each.element_type) for each in tensors]
    model = openvino.Model([build(*parameters).output(0)], parameters)
    return openvino.Core().compile_model(
        model, "CPU", {"EXECUTION_MODE_HINT": "ACCURACY", "INFERENCE_NUM_THREADS": "1"}
    )


def shape(build, *inputs):
    """The shape of the compiled model's output."""
    return list(_compile(build, [_tensor(each) for each in inputs]).output().shape)


def run(build, *inputs, out=None):
    """`build` takes a parameter for each input, of which a list is F32. Gives its first output, as a flat list."""
    tensors = [_tensor(each) for each in inputs]
    compiled = _compile(build, tensors)
    request = compiled.create_infer_request()
    if out is not None:
        request.set_output_tensor(openvino.Tensor(out, shared_memory=True))
    result = request.infer(tensors)[0].ravel()
    if compiled.output().element_type == BF16:  # its bits come back labelled float16
        result = result.view(bfloat16).astype(np.float32)
    return result.tolist()


def dequantize(codes, scale=1, zero_point=0):
    real = ops.convert(codes, np.float32)
    if zero_point:
        real = ops.subtract(real, ops.convert(ops.constant(zero_point, codes.get_element_type()), np.float32))
    return ops.multiply(real, np.float32(scale))


def quantize(real, scale=1, zero_point=0, storage=np.uint8):
    least, most = np.iinfo(storage).min, np.iinfo(storage).max
    limits = np.float32([(least - zero_point) * scale, (most - zero_point) * scale, least, most])
    return ops.convert(ops.fake_quantize(real, *limits, most - least + 1), storage)
