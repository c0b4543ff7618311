"""The detours that a workload may report. The runtime's optimized graph says which of them it took."""

from collections.abc import Iterable

from onnx import NodeProto


class Detours:
    def __init__(self, planned: Iterable[tuple[str, tuple[str, ...]]] = ()) -> None:
        self._planned = list(planned)

    def copy(self) -> "Detours":
        return Detours(self._planned)

    def add(self, note: str, *witnesses: str) -> None:
        """Witnesses are operators or names of nodes. If the optimizer leaves none of them, the note is dropped."""
        self._planned.append((note, witnesses))

    def taken(self, optimized: Iterable[NodeProto]) -> list[str]:
        # A node that one note names, such as a cast of indices, is no witness to another.
        named = {witness for _, witnesses in self._planned for witness in witnesses}
        left = {node.name if node.name in named else node.op_type for node in optimized}
        return sorted({note for note, witnesses in self._planned if not witnesses or left.intersection(witnesses)})
