"""Builds graphs by hand, for a backend's own tests and for the specs' examples."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from opcert.case.evaluation import decoded, use_of
from opcert.spec import catalogue, parameters
from opcert.spec.operator import Spec
from opcert.vocabulary.dtypes import DTYPES, Array, DType
from opcert.vocabulary.graph import Graph, Node, Role, Tensor
from opcert.vocabulary.mistakes import unknown


def make_node(spec: Spec, inputs: Sequence[Tensor | None], outputs: Sequence[Tensor], attrs: Mapping[str, Any]) -> Node:
    """`attrs` holds every attribute, as backends get it."""
    signature = spec.signature_for(
        [tensor.dtype if tensor else None for tensor in inputs], [each.dtype for each in outputs]
    )
    defaults = spec.attribute_defaults
    changed = frozenset(name for name, value in attrs.items() if value != parameters.as_passed(defaults.get(name)))
    return Node(spec.name, signature.label, tuple(inputs), tuple(outputs), attrs, changed)


class GraphBuilder:
    """Collects tensors and nodes, and infers each output's shape and type. Misuse raises ValueError.

    Keywords beyond those named are fields of `Tensor`, such as `scale`, `zero_point` and `alias`.
    """

    def __init__(self, specs: catalogue.Catalogue | None = None) -> None:
        self._specs = specs or catalogue.current()
        self._tensors: dict[str, Tensor] = {}
        self._nodes: list[Node] = []
        self._constants: dict[str, Array] = {}

    def input(self, name: str, shape: Sequence[int], dtype: str, **fields: Any) -> Tensor:
        return self._add(_tensor(name, shape, _dtype(dtype), "input", fields))

    def constant(self, name: str, values: ArrayLike, dtype: str, **fields: Any) -> Tensor:
        """`values` are stored ones: codes, for a quantized type."""
        array = np.array(values, _dtype(dtype).storage)
        tensor = self._add(_tensor(name, array.shape, _dtype(dtype), "constant", fields))
        self._constants[name] = array
        return tensor

    def op(
        self,
        op: str,
        inputs: Sequence[Tensor | None],
        attrs: Mapping[str, Any] | None = None,
        *,
        name: str | None = None,
        dtype: str | None = None,
        **fields: Any,
    ) -> Tensor:
        """Adds a node and gives its output. `dtype` is needed where the inputs' types do not settle it."""
        if self._specs[op].several:
            raise ValueError(f"{op} can have several outputs, so add it with `several`")
        return self.several(op, inputs, attrs, [{"name": name, "dtype": dtype, **fields}])[0]

    @np.errstate(all="ignore")
    def several(
        self,
        op: str,
        inputs: Sequence[Tensor | None],
        attrs: Mapping[str, Any] | None = None,
        outputs: Sequence[Mapping[str, Any]] = ({},),
    ) -> tuple[Tensor, ...]:
        """Adds a node and gives all its outputs. `outputs` has the keywords of `op` for each; the last repeats."""
        spec, given = self._specs[op], attrs or {}
        for key in given.keys() - spec.attributes.keys():
            raise ValueError(f"{op}: " + unknown("attribute", key, spec.attributes))
        values = spec.attribute_defaults | {key: spec.attributes[key].convert(value) for key, value in given.items()}
        for key in spec.attributes.keys() - values.keys():
            raise ValueError(f"{op} needs the attribute {key!r}")
        passed = {key: parameters.as_passed(values[key]) for key in spec.attributes}
        inputs = [*inputs, *[None] * (len(spec.file.inputs) - len(inputs))]
        named = [_dtype(each["dtype"]) if each.get("dtype") else None for each in outputs]
        signature = spec.signature_for([each.dtype if each else None for each in inputs], named)

        def output(index: int, shape: Sequence[int]) -> Tensor:
            fields = dict(outputs[min(index, len(outputs) - 1)])
            name, _ = fields.pop("name", None), fields.pop("dtype", None)
            name = name or f"{op}_{len(self._nodes)}" + f"_{index}" * spec.several
            return _tensor(name, shape, spec.output_type(signature, index), "temporary", fields)

        use = use_of(inputs, output(0, ()), passed)
        zeros = decoded(use, [np.zeros(each.shape, each.dtype.storage) if each else None for each in inputs])
        made = [self._add(output(index, each.shape)) for index, each in enumerate(spec.operator.reals(use, zeros))]
        self._nodes.append(make_node(spec, inputs, made, passed))
        return tuple(made)

    def build(self, *outputs: Tensor) -> Graph:
        """The graph with these results declared as outputs, and with its constants' values."""
        final = self._tensors | {each.name: replace(each, role="output") for each in outputs}
        return Graph(tuple(final.values()), tuple(relinked(node, final) for node in self._nodes), self._constants)

    def _add(self, tensor: Tensor) -> Tensor:
        if self._tensors.setdefault(tensor.name, tensor) is not tensor:
            raise ValueError(f"there is already a tensor called {tensor.name!r}")
        return tensor


def relinked(node: Node, tensors: Mapping[str, Tensor]) -> Node:
    """The node, with these tensors in place of its own of the same names."""
    inputs = tuple(tensors[each.name] if each else None for each in node.inputs)
    return replace(node, inputs=inputs, outputs=tuple(tensors[each.name] for each in node.outputs))


def _dtype(name: str) -> DType:
    if name not in DTYPES:
        raise ValueError(unknown("type", name, DTYPES))
    return DTYPES[name]


def _tensor(name: str, shape: Sequence[int], dtype: DType, role: Role, fields: dict[str, Any]) -> Tensor:
    scale = fields.pop("scale", None)
    if scale is None and dtype.kind == "quantized":
        raise ValueError(f"{name} is {dtype}, so it needs a scale")
    if scale is not None:
        scale = np.asarray(scale, np.float32).tolist()
    if isinstance(scale, list):
        scale, fields = tuple(scale), {"channel_axis": 0, **fields}
    return Tensor(name, tuple(shape), dtype, role, scale, **fields)
