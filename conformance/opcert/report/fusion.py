"""How far a backend fused a chain: the kernels that it ran, and the memory that it took between them."""

from collections.abc import Iterable
from dataclasses import dataclass

from opcert.result.lines import Result


@dataclass(frozen=True)
class Fusion:
    """What the workloads of some cases reported."""

    kernels: frozenset[int] = frozenset()
    auxiliary_bytes: frozenset[int] = frozenset()

    @classmethod
    def of(cls, results: Iterable[Result]) -> "Fusion":
        """A case that was wrong, or had nothing to compute, can take few kernels without fusing anything."""
        counted = [each for each in results if each.verdict == "pass" and not each.empty and each.kernels != 0]
        return cls(
            frozenset(each.kernels for each in counted if each.kernels is not None),
            frozenset(each.auxiliary_bytes for each in counted if each.auxiliary_bytes is not None),
        )

    def __or__(self, other: "Fusion") -> "Fusion":
        return Fusion(self.kernels | other.kernels, self.auxiliary_bytes | other.auxiliary_bytes)

    @property
    def span(self) -> str:
        """One number of kernels or a range; empty if none is known."""
        if len(self.kernels) > 1:
            return f"{min(self.kernels)}\N{EN DASH}{max(self.kernels)}"
        return "".join(map(str, self.kernels))

    @property
    def temporaries(self) -> str:
        if not self.auxiliary_bytes:
            return ""
        most = max(self.auxiliary_bytes)
        return f"up to {most:,} B" if most else "none"
