"""Runs a graph in ONNX's text form on the CPU provider, with the runtime's default settings."""

import os

os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import onnx.parser
import onnxruntime


def session(graph, opset=22):
    model = onnx.parser.parse_model(f'<ir_version: 10, opset_import: ["": {opset}, "com.microsoft": 1]> fault {graph}')
    return onnxruntime.InferenceSession(model.SerializeToString(), providers=["CPUExecutionProvider"])


def run(graph, opset=22, **inputs):
    """The first output, as a flat list."""
    return session(graph, opset).run(None, inputs)[0].ravel().tolist()
