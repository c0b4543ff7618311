"""The .cl files: the library that starts every program, and a template for each leading operator."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib import resources

_KERNELS = resources.files("opcert_opencl") / "kernels"
_KERNEL = re.compile(r"\$(?:(\w+)_)?kernel\((.*?)\) \{\n(.*)\}", re.DOTALL)


@dataclass(frozen=True, slots=True)
class Template:
    parameters: Sequence[tuple[str, str]]
    """The C type and the name of each."""
    body: str
    opening: str = "item"
    """The file in kernels/openings/ whose lines come before the body."""


def template(name: str, **blanks: str) -> Template:
    """Reads `$kernel(parameters) { body }`, or `$team_kernel` for that opening. Blanks let operators share a file.

    They are filled in order, so one may name those after it.
    """
    text = (_KERNELS / f"{name}.cl").read_text()
    for blank, filling in blanks.items():
        text = re.sub(rf"\${blank}\b", filling, text)
    _, opening, head, body, _ = _KERNEL.split(text)
    return Template(re.findall(r"([$\w]+) (\w+)", head), body, opening or "item")


@cache
def opening(name: str) -> Template:
    return template(f"openings/{name}")


@cache
def library() -> str:
    """The files stand in the order of their names, so one can use those before it."""
    files = sorted((_KERNELS / "library").iterdir(), key=lambda file: file.name)
    return "".join(file.read_text() for file in files)
