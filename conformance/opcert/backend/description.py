"""What a backend says about itself."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from opcert.vocabulary.allowances import ALLOWANCES
from opcert.vocabulary.mistakes import Mistake, unknown


@dataclass(frozen=True)
class Description:
    """A backend's identity, which a run records, and the kinds of case that it wants to be asked about."""

    name: str
    version: str = ""
    build: str = ""
    """Whatever tells two builds of one version apart, such as a commit."""
    device: str = ""
    driver: str = ""
    settings: Mapping[str, str] = field(default_factory=dict)
    allowances: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """For each allowance, globs over `operator/types`: `{"tf32": ["conv2d/F32"]}`."""
    in_place: bool = False
    """Ask about graphs in which an output shares an input's memory."""
    strides: bool = False
    """Ask about tensors with gaps between rows or an unaligned start."""
    validates: bool = False
    """Ask about invalid graphs, which `check` must refuse."""
    expectations: str = ""
    """The path of an expectations file, or a folder of them, that ships with the backend."""
    options: Sequence[str] = ()
    """What may follow `--backend NAME:`, such as the devices; `opcert doctor` tries each."""
    operators: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """Operators that the backend looks for by name, each with such attributes. They are only checked for spelling."""

    def __post_init__(self) -> None:
        if not self.name or not self.name.isprintable():
            raise Mistake(f"a backend needs a name of printable characters, not {self.name!r}")
        for name, globs in self.allowances.items():
            if name not in ALLOWANCES:
                raise Mistake(unknown("allowance", name, ALLOWANCES))
            if isinstance(globs, str):
                raise Mistake(f"allowance {name!r} takes a list of globs: [{globs!r}]")
