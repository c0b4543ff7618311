"""The bodies of the engine's requests, written and read."""

import struct
from collections.abc import Sequence
from typing import Any, get_args

from opcert.run.messages import Action, Job, Step, with_memory
from opcert.run.wire import Reader, listed, numbers, text, u32
from opcert.vocabulary.dtypes import DTYPES
from opcert.vocabulary.graph import Graph, Node, Role, Tensor

_ROLES: tuple[Role, ...] = get_args(Role)
_TENSOR = struct.Struct("<IIIIiii")
"""Role, element size, row gap, offset, alias, zero point, channel axis."""
_ATTRIBUTE_TYPES = (bool, int, float, str, tuple)
_ATTRIBUTE = struct.Struct("<II")
"""Whether it is the default, and its type."""
_I64, _F64 = struct.Struct("<q"), struct.Struct("<d")


def write_check(graphs: Sequence[Graph]) -> bytes:
    return listed([_write_graph(graph) for graph in graphs])


def read_check(reader: Reader) -> list[Graph]:
    return reader.listed(lambda: _read_graph(reader))


def write_job(job: Job) -> bytes:
    names = [tensor.name for tensor in with_memory(job.graph)]
    steps = [b"".join([u32(step.action), *(step.data[name] for name in names)]) for step in job.steps]
    return _write_graph(job.graph) + listed(steps)


def read_job(reader: Reader) -> Job:
    graph = _read_graph(reader)
    sizes = {tensor.name: tensor.nbytes for tensor in with_memory(graph)}

    def step() -> Step:
        return Step(Action(reader.u32()), {name: reader.take(size) for name, size in sizes.items()})

    return Job(graph, reader.listed(step))


def _write_graph(graph: Graph) -> bytes:
    index: dict[str | None, int] = {tensor.name: position for position, tensor in enumerate(graph.tensors)}
    index[None] = -1
    tensors = [_write_tensor(tensor, index[tensor.alias]) for tensor in graph.tensors]
    nodes = [
        text(node.op)
        + text(node.types)
        + numbers("i", [index[tensor.name if tensor else None] for tensor in node.inputs])
        + numbers("i", [index[tensor.name] for tensor in node.outputs])
        + listed([_write_attribute(name, value, name not in node.changed) for name, value in node.attrs.items()])
        for node in graph.nodes
    ]
    body = listed(tensors) + listed(nodes)
    return u32(len(body)) + body


def _write_tensor(tensor: Tensor, alias: int) -> bytes:
    scales = () if tensor.scale is None else tensor.scale if isinstance(tensor.scale, tuple) else (tensor.scale,)
    axis = -1 if tensor.channel_axis is None else tensor.channel_axis
    size = tensor.dtype.storage.itemsize
    fixed = _TENSOR.pack(_ROLES.index(tensor.role), size, tensor.row_gap, tensor.offset, alias, tensor.zero_point, axis)
    return text(tensor.name) + text(tensor.dtype.name) + fixed + numbers("I", tensor.shape) + numbers("f", scales)


def _write_attribute(name: str, value: Any, default: bool) -> bytes:
    head = text(name) + _ATTRIBUTE.pack(default, _ATTRIBUTE_TYPES.index(type(value)))
    if isinstance(value, str):
        return head + text(value)
    if isinstance(value, tuple):
        return head + numbers("q", value)
    return head + (_F64 if isinstance(value, float) else _I64).pack(value)


def _read_graph(reader: Reader) -> Graph:
    reader.u32()  # the length, which lets a runner skip what it declines
    tensors: list[Tensor] = []
    for _ in range(reader.u32()):
        name, dtype = reader.text(), DTYPES[reader.text()]
        role, _, gap, offset, alias, zero_point, axis = reader.fields(_TENSOR)
        shape, scales = reader.numbers("I"), reader.numbers("f")
        scale = scales if axis >= 0 else scales[0] if scales else None
        channel_axis, shared = axis if axis >= 0 else None, tensors[alias].name if alias >= 0 else None
        tensors.append(Tensor(name, shape, dtype, _ROLES[role], scale, zero_point, channel_axis, gap, offset, shared))
    return Graph(tuple(tensors), tuple(reader.listed(lambda: _read_node(reader, tensors))))


def _read_node(reader: Reader, tensors: Sequence[Tensor]) -> Node:
    op, types = reader.text(), reader.text()
    inputs = tuple(tensors[index] if index >= 0 else None for index in reader.numbers("i"))
    outputs = tuple(tensors[index] for index in reader.numbers("i"))
    attrs: dict[str, Any] = {}
    changed = set()
    for _ in range(reader.u32()):
        name = reader.text()
        default, code = reader.fields(_ATTRIBUTE)
        kind = _ATTRIBUTE_TYPES[code]
        if kind is str:
            attrs[name] = reader.text()
        elif kind is tuple:
            attrs[name] = reader.numbers("q")
        else:
            attrs[name] = kind(*reader.fields(_F64 if kind is float else _I64))
        if not default:
            changed.add(name)
    return Node(op, types, inputs, outputs, attrs, frozenset(changed))
