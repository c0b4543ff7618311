"""A model as a .tflite file. The numbers of the fields are their places in LiteRT's schema.fbs."""

from functools import cache, lru_cache

import flatbuffers
from ai_edge_litert import schema_py_generated as schema

from opcert.backend import Array, DType, Shape, Tensor
from opcert_litert.flatbuffer import Piece, aligned, finished, numbers, raw, table, vector
from opcert_litert.model import Model, Options

_SCHEMA_VERSION = 3
_FIRST_VERSIONS = {"BROADCAST_TO": 2}
"""Operators whose kernels are not registered for version 1. No kernel computes differently for a later one."""
_OVERREAD = bytes(128)
"""XNNPACK may read beyond the end of a constant."""
_NO_DATA = table({})


def element_type(dtype: DType) -> int:
    return int(getattr(schema.TensorType, dtype.storage.name.upper()))


def numbered(model: Model) -> dict[str, tuple[int, Tensor]]:
    """Each tensor by name, with its index in the subgraph."""
    used = (each for operator in model.operators for each in (*operator.inputs, *operator.outputs) if each)
    tensors = {each.name: each for each in (*model.inputs, *used)}
    return {name: (index, each) for index, (name, each) in enumerate(tensors.items())}


def serialize(model: Model) -> bytes:
    buffers, codes = [_NO_DATA], dict[str, int]()
    subgraphs = [_subgraph(each, buffers, codes) for each in (model, *model.bodies)]
    root = table({0: _SCHEMA_VERSION, 1: vector(list(map(_code, codes))), 2: vector(subgraphs), 4: vector(buffers)})
    return finished(root, b"TFL3") + _OVERREAD


def _subgraph(model: Model, buffers: list[Piece], codes: dict[str, int]) -> Piece:
    """Adds to the model's buffers and operator codes."""
    known, tensors = numbered(model), []
    for name, (_, each) in known.items():
        if constant := name in model.constants:
            buffers.append(_buffer(model.constants[name]))
        buffer = len(buffers) - 1 if constant else 0
        tensors.append(_tensor(each.shape, each.dtype, buffer, each.scale, each.zero_point, each.channel_axis))

    def indices(*listed: Tensor | None) -> tuple[int, ...]:
        return tuple(known[each.name][0] if each else -1 for each in listed)

    operators = [
        _operator(codes.setdefault(each.name, len(codes)), indices(*each.inputs), indices(*each.outputs), each.options)
        for each in model.operators
    ]
    inputs, outputs = (_integers(indices(*each)) for each in (model.inputs, model.outputs))
    return table({0: vector(tensors), 1: inputs, 2: outputs, 3: vector(operators)})


def _buffer(array: Array) -> Piece:
    return table({0: raw(array.tobytes(), array.nbytes)})


@lru_cache(4096)
def _integers(values: tuple[int, ...]) -> Piece:
    return numbers("i", values)


@lru_cache(4096)
def _tensor(
    shape: Shape, dtype: DType, buffer: int, scale: float | tuple[float, ...] | None, zero_point: int, axis: int | None
) -> Piece:
    fields: dict[int, int | Piece] = {0: _integers(shape), 1: element_type(dtype), 2: buffer, 8: True}
    if dtype.name in ("S8", "U8"):  # most kernels read any 8-bit tensor as codes
        scale = 1.0
    if scale is not None:
        scales = scale if isinstance(scale, tuple) else (scale,)
        fields[4] = table({2: numbers("f", scales), 3: numbers("q", [zero_point] * len(scales)), 6: axis or 0})
    return table(fields)


@cache
def _code(op: str) -> Piece:
    code = getattr(schema.BuiltinOperator, op)
    short = min(code, schema.BuiltinOperator.PLACEHOLDER_FOR_GREATER_OP_CODES)
    return table({0: short, 2: _FIRST_VERSIONS.get(op, 1), 3: code})


@lru_cache(4096)
def _operator(code: int, inputs: tuple[int, ...], outputs: tuple[int, ...], options: Options | None) -> Piece:
    fields: dict[int, int | Piece] = {0: code, 1: _integers(inputs), 2: _integers(outputs)}
    if options:
        name = f"{options.table}Options"
        union, place = (
            (schema.BuiltinOptions, 3) if hasattr(schema.BuiltinOptions, name) else (schema.BuiltinOptions2, 11)
        )
        fields |= {place: getattr(union, name), place + 1: _options(options)}
    return table(fields)


@lru_cache(4096)
def _options(options: Options) -> Piece:
    """Through the schema's object API, which knows each table's fields."""
    unpacked = getattr(schema, f"{options.table}OptionsT")()
    for field, value in options.fields:
        getattr(unpacked, field)  # a misspelt field would be ignored
        setattr(unpacked, field, value)
    builder = flatbuffers.Builder(64)
    builder.Finish(unpacked.Pack(builder))
    data = bytes(builder.Output())
    return aligned(data, int.from_bytes(data[:4], "little"))
