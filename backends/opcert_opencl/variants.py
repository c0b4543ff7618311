"""The ways to share a kernel's work among work items. The list is finite, so that each can be certified."""

from dataclasses import asdict, dataclass
from typing import Literal

Scheme = Literal["runs", "window", "team", "product"]


@dataclass(frozen=True, slots=True)
class Variant:
    """Each whole number and flag is a macro, of the same name in capitals, in the variant's programs."""

    scheme: Scheme | None
    lanes: int = 1
    """The elements in a run, which are moved as one vector where they lie side by side."""
    group: int = 256
    """The work items in a work group."""
    rows: int = 1
    columns: int = 1
    """A work item's tile: rows of a window's output, or rows and columns of a product."""
    runs: int = 1
    """The runs that a member of a team holds in registers."""
    along_row: bool = True
    """Whether a team's runs lie along a row, or across neighbouring rows."""
    across: int = 1
    """How many of a product's work items lie side by side."""
    depth: int = 1
    """The terms of a product that pass through local memory at a time."""
    rates: tuple[float, float] = (1, 1)
    """TFLOP/s of a product that fills an H100, with factors that are read as vectors, and with gathered ones."""

    @property
    def tile(self) -> tuple[int, int]:
        """The rows and columns of a product that a work group computes."""
        return self.group // self.across * self.rows, self.across * self.columns

    @property
    def name(self) -> str:
        if not self.scheme:
            return "plain"
        numbers = {
            "runs": (self.lanes,),
            "window": (self.rows, self.lanes),
            "team": (self.group, self.runs, self.lanes),
            "product": self.tile,
        }
        word = self.scheme if self.scheme != "team" else "rows" if self.along_row else "columns"
        return f"{word}_{'x'.join(map(str, numbers[self.scheme]))}"

    @property
    def local_bytes(self) -> int:
        """At most; see kernels/product.cl and kernels/library/teams.cl."""
        if self.scheme == "product":
            return 2 * self.depth * (sum(self.tile) + 2 * self.lanes) * 4
        return self.group * 8 * (1 if self.along_row else self.lanes) if self.scheme == "team" else 0

    def macros(self) -> str:
        numbers = {name: number for name, number in asdict(self).items() if isinstance(number, int)}
        numbers |= {"teams": self.scheme == "team"}
        return "".join(f"#define {name.upper()} {int(number)}\n" for name, number in numbers.items())


PLAIN = Variant(None, group=64)
"""A work item for each element or row. Its group is fixed, because PoCL compiles a kernel again for each new size."""

VARIANTS = {
    each.name: each
    for each in (
        PLAIN,
        Variant("runs", 4),
        Variant("runs", 8),
        Variant("window", 1, 128, rows=4),
        Variant("window", 4, 128, rows=1),
        Variant("window", 8, 128, rows=1),
        Variant("window", 4, 128, rows=4),
        Variant("window", 8, 128, rows=4),
        Variant("window", 4, 128, rows=7),
        Variant("team", 1, 128, runs=8),
        Variant("team", 1, 256, runs=16),
        Variant("team", 1, 1024, runs=32),
        Variant("team", 4, 256, runs=4),
        Variant("team", 4, 1024, runs=8),
        Variant("team", 8, 256, runs=4),
        Variant("team", 8, 512, runs=8),
        Variant("team", 4, 256, runs=4, along_row=False),
        Variant("product", 4, 128, rows=8, columns=8, across=8, depth=16, rates=(38, 42)),
        Variant("product", 4, 128, rows=8, columns=4, across=16, depth=16, rates=(41, 36)),
        Variant("product", 4, 32, rows=4, columns=4, across=8, depth=64, rates=(19, 12)),
    )
}
