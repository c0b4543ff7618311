"""The detours that a workload reports. The plug-in converts instead of refusing, so they are read from its kernels."""

from collections.abc import Sequence

from opcert.backend import Graph, detours
from opcert_openvino.kernels import Kernel
from opcert_openvino.operators import OPERATORS
from opcert_openvino.translation import ACTIVATION

INTEGERS_IN_F32 = "integers computed in F32"
NARROWED = "S64 computed in S32"
SHIFTED = "signed codes shifted to unsigned"
WIDENED_S16 = "S16 computed in S32"

_COPIES = {"Convert", "Reorder", "Reshape"}
_ELEMENTWISE = {"Eltwise", "FakeQuantize", "Subgraph"}


def notes(graph: Graph, kernels: Sequence[Kernel]) -> list[str]:
    computing = [node for node in graph.nodes if not OPERATORS[node.op].converts]
    types = {tensor.dtype for node in computing for tensor in node.tensors}
    names, kinds = {each.name for each in types}, {each.kind for each in types}
    shifts = [each for each in kernels if "QASYMM8_SIGNED" in names and (each.takes, each.gives) == ("i8", "u8")]
    working = [each for each in kernels if each.kind not in _COPIES and each not in shifts]
    takes_f32 = any(each.takes == "f32" for each in working)
    in_f32 = takes_f32 or any(each.gives == "f32" for each in working)
    gives_s32 = any(each.gives == "i32" for each in kernels)
    one_operator = len(working) == 1 and working[0].kind not in _ELEMENTWISE
    transposes = any(each.kind == "Transpose" or (each.kind == "Reorder" and each.relays) for each in kernels)
    taken = {
        detours.COMPOSED: not one_operator and any(OPERATORS[node.op].composed(node) for node in graph.nodes),
        detours.DEQUANTIZED: in_f32 and "quantized" in kinds,
        detours.SEPARATE_ACTIVATION: any(each.origin.startswith(ACTIVATION) for each in working[1:]),
        detours.TRANSPOSED: transposes and any("layout" in node.attrs for node in graph.nodes),
        detours.WIDENED: in_f32 and "F16" in names,
        detours.WIDENED_BF16: in_f32 and "BF16" in names,
        INTEGERS_IN_F32: takes_f32 and kinds <= {"integer", "bool"} and bool(kinds),
        NARROWED: any((each.takes, each.gives) == ("i64", "i32") for each in kernels) and "S64" in names,
        SHIFTED: bool(shifts),
        WIDENED_S16: gives_s32 and "S16" in names,
    }
    return sorted(note for note, holds in taken.items() if holds)
