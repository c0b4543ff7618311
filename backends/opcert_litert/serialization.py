"""A model as a .tflite file, through the schema's builder functions, which are quicker than its object API."""

from collections.abc import Iterable, Sequence

import flatbuffers
import numpy as np
from ai_edge_litert import schema_py_generated as schema

from opcert.backend import Array, DType, Tensor
from opcert_litert.model import Model, Operator, Options

_SCHEMA_VERSION = 3
_FIRST_VERSIONS = {"BROADCAST_TO": 2}
"""Operators whose kernels are not registered for version 1."""
_ALIGNMENT = 16
_OVERREAD = bytes(128)
"""XNNPACK may read beyond the end of a constant."""


def element_type(dtype: DType) -> int:
    return int(getattr(schema.TensorType, dtype.storage.name.upper()))


def numbered(model: Model) -> dict[str, tuple[int, Tensor]]:
    """Each tensor by name, with its index in the subgraph."""
    used = (each for operator in model.operators for each in (*operator.inputs, *operator.outputs) if each)
    tensors = {each.name: each for each in (*model.inputs, *used)}
    return {name: (index, each) for index, (name, each) in enumerate(tensors.items())}


def serialize(model: Model) -> bytes:
    return _Writer().file(model) + _OVERREAD


class _Writer:
    """Each method writes one object, and gives its offset."""

    def __init__(self) -> None:
        self._builder = flatbuffers.Builder(4096)
        self._buffers = [self._table("Buffer")]
        self._codes: dict[str, int] = {}
        self._written: dict[tuple[int, ...], int] = {}

    def file(self, model: Model) -> bytes:
        subgraphs = self._tables([self._subgraph(each) for each in (model, *model.bodies)])
        codes, buffers = self._tables(list(map(self._code, self._codes))), self._tables(self._buffers)
        root = self._table("Model", Version=_SCHEMA_VERSION, OperatorCodes=codes, Subgraphs=subgraphs, Buffers=buffers)
        self._builder.Finish(root, b"TFL3")
        return bytes(self._builder.Output())

    def _subgraph(self, model: Model) -> int:
        known = numbered(model)

        def indices(tensors: Iterable[Tensor | None]) -> int:
            return self._integers(tuple(known[each.name][0] if each else -1 for each in tensors))

        tensors = [self._tensor(each, model.constants.get(name)) for name, (_, each) in known.items()]
        operators = [self._operator(each, indices(each.inputs), indices(each.outputs)) for each in model.operators]
        return self._table(
            "SubGraph",
            Tensors=self._tables(tensors),
            Inputs=indices(model.inputs),
            Outputs=indices(model.outputs),
            Operators=self._tables(operators),
        )

    def _tensor(self, tensor: Tensor, values: Array | None) -> int:
        fields = {"Shape": self._integers(tensor.shape), "Type": element_type(tensor.dtype)}
        if values is not None:
            fields["Buffer"] = len(self._buffers)
            self._builder.Prep(_ALIGNMENT, values.nbytes)
            self._buffers.append(self._table("Buffer", Data=self._builder.CreateByteVector(values.tobytes())))
        # Most kernels read any 8-bit tensor as codes.
        scale = 1.0 if tensor.dtype.name in ("S8", "U8") else tensor.scale
        if scale is not None:
            scales = np.array(scale, np.float32, ndmin=1)
            fields["Quantization"] = self._table(
                "QuantizationParameters",
                Scale=self._builder.CreateNumpyVector(scales),
                ZeroPoint=self._builder.CreateNumpyVector(np.full(scales.size, tensor.zero_point, np.int64)),
                QuantizedDimension=tensor.channel_axis or 0,
            )
        return self._table("Tensor", **fields)

    def _operator(self, operator: Operator, inputs: int, outputs: int) -> int:
        code = self._codes.setdefault(operator.name, len(self._codes))
        options = self._options(operator.options) if operator.options else {}
        return self._table("Operator", OpcodeIndex=code, Inputs=inputs, Outputs=outputs, **options)

    def _options(self, options: Options) -> dict[str, int]:
        """The operator's fields that hold them. The object API serves here, since it knows each vector's type."""
        name = f"{options.table}Options"
        unpacked = getattr(schema, f"{name}T")()
        for field, value in options.fields.items():
            getattr(unpacked, field)  # a misspelt field would be ignored
            setattr(unpacked, field, value)
        union = "BuiltinOptions" if hasattr(schema.BuiltinOptions, name) else "BuiltinOptions2"
        return {f"{union}Type": getattr(getattr(schema, union), name), union: unpacked.Pack(self._builder)}

    def _code(self, op: str) -> int:
        code = getattr(schema.BuiltinOperator, op)
        short = min(code, schema.BuiltinOperator.PLACEHOLDER_FOR_GREATER_OP_CODES)
        version = _FIRST_VERSIONS.get(op, 1)
        return self._table("OperatorCode", DeprecatedBuiltinCode=short, BuiltinCode=code, Version=version)

    def _table(self, name: str, **fields: int) -> int:
        getattr(schema, f"{name}Start")(self._builder)
        for field, value in fields.items():
            getattr(schema, f"{name}Add{field}")(self._builder, value)
        return int(getattr(schema, f"{name}End")(self._builder))

    def _tables(self, offsets: Sequence[int]) -> int:
        self._builder.StartVector(4, len(offsets), 4)
        for offset in reversed(offsets):
            self._builder.PrependUOffsetTRelative(offset)
        return int(self._builder.EndVector())

    def _integers(self, values: tuple[int, ...]) -> int:
        if values not in self._written:
            self._written[values] = self._builder.CreateNumpyVector(np.array(values, np.int32))
        return self._written[values]
