"""The .cl files: the library that starts every program, and a template for each leading operator."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from importlib import resources

_KERNELS = resources.files("opcert_opencl") / "kernels"


@dataclass(frozen=True, slots=True)
class Template:
    parameters: Sequence[tuple[str, str]]
    """The C type and the name of each."""
    body: str


def template(name: str, **blanks: str) -> Template:
    """Reads `$kernel(parameters) { body }`. Blanks let several operators share a file."""
    head, body = (_KERNELS / f"{name}.cl").read_text().split("$kernel(")[1].split(") {\n", 1)
    for blank, text in blanks.items():
        body = body.replace(f"${blank}", text)
    return Template(re.findall(r"([$\w]+) (\w+)", head), body.removesuffix("}\n"))


def library() -> str:
    """The files stand in the order of their names, so one can use those before it."""
    files = sorted((_KERNELS / "library").iterdir(), key=lambda file: file.name)
    return "".join(file.read_text() for file in files)
