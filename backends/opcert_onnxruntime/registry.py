"""Which kernels the runtime has, by its own account."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from onnx import TensorProto
from onnxruntime.capi.onnxruntime_pybind11_state import get_all_operator_schema, get_all_opkernel_def

PROVIDER = "CPUExecutionProvider"
OPSET = 22
CONTRIB = "com.microsoft"
VERSIONS = {"": OPSET, CONTRIB: 1}
LATER = {"Attention": 24, "RMSNormalization": 23, "RotaryEmbedding": 23}
"""Operators that our opset lacks, and the opset of a model that holds one."""
EARLIER = {"RoiAlign": 21}
"""Operators whose kernel stops short of our opset, likewise."""
_EXPANDED = {"GroupNormalization": "ReduceMean"}
"""Operators without a kernel, which the runtime replaces by their definition, and the part that decides the types."""


def domain_of(op: str) -> str:
    """ONNX's own domain, unless only the runtime defines the operator."""
    return CONTRIB if ("", op) not in _kernels() and (CONTRIB, op) in _kernels() else ""


@cache
def refusal(op: str, elements: tuple[int | None, ...]) -> str | None:
    """Why no kernel takes inputs of these element types, or None if one does."""
    if op in _EXPANDED:
        return refusal(_EXPANDED[op], elements[:1])
    for count, element in enumerate(elements, 1):
        # Where it has no F16 kernel, the runtime puts casts around the F32 one.
        widened = [TensorProto.FLOAT if each == TensorProto.FLOAT16 else each for each in elements[:count]]
        if element and not (_has_kernel(op, elements[:count]) or _has_kernel(op, widened)):
            return f"ONNX Runtime has no {op} kernel for {_spell(element)}"
    return None


def _has_kernel(op: str, elements: Sequence[int | None]) -> bool:
    key = domain_of(op), op
    if key not in _kernels():
        return False
    # A variadic input is listed once, and all of its operands have one type.
    formals = zip(_schemas()[key].inputs, elements, strict=False)
    wanted = [(formal.typeStr, f"tensor({_spell(element)})") for formal, element in formals if element]
    return any(all(name in kernel.get(slot, [name]) for slot, name in wanted) for kernel in _kernels()[key])


def _spell(element: int) -> str:
    return str(TensorProto.DataType.Name(element)).lower()


@cache
def _kernels() -> Mapping[tuple[str, str], Sequence[Mapping[str, Sequence[str]]]]:
    """By domain and operator, each kernel's types for each type variable that it constrains."""
    kernels = defaultdict(list)
    for each in get_all_opkernel_def():
        first, last = each.version_range
        if each.provider == PROVIDER and first <= _version(each.domain, each.op_name) <= last:
            kernels[each.domain, each.op_name].append(each.type_constraints)
    return dict(kernels)


@cache
def _schemas() -> Mapping[tuple[str, str], Any]:
    """By domain and operator, the newest schema that our opset includes."""
    schemas = sorted(get_all_operator_schema(), key=lambda each: each.since_version)
    return {
        (each.domain, each.name): each for each in schemas if each.since_version <= _version(each.domain, each.name)
    }


def _version(domain: str, op: str) -> int:
    return VERSIONS.get(domain, 0) if domain else LATER.get(op, OPSET)
