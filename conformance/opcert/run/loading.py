"""Creates the Python backend that `--backend` names."""

import re
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path

from opcert.backend.description import Description
from opcert.backend.stages import Backend, Unusable
from opcert.run.driver import explained
from opcert.vocabulary.imports import import_object
from opcert.vocabulary.mistakes import Mistake, unknown


def installed() -> dict[str, EntryPoint]:
    return {each.name: each for each in sorted(entry_points(group="opcert.backends"), key=lambda each: each.name)}


def split(selector: str) -> tuple[str, str]:
    """`name[:option]` or `file.py:object[:option]`, as what it names and the option."""
    if file := re.fullmatch(r"(.+\.py:\w+)(?::(.*))?", selector):
        return file[1], file[2] or ""
    name, _, option = selector.partition(":")
    return name, option


def create(selector: str) -> Backend:
    """The object that the selector names is a backend, or makes one."""
    name, option = split(selector)
    try:
        if name.endswith(".py"):
            raise Unusable(f"name the object in the file too, as in {name}:backend")
        if ":" not in name and name not in installed():
            raise Unusable(unknown("backend", name, installed()))
        source = import_object(name, Path.cwd()) if ":" in name else installed()[name].load()
        if isinstance(source, Backend) and option:
            raise Unusable(f"this backend takes no option, but was given {option!r}")
        backend = source(*[option] if option else []) if callable(source) else source
    except Mistake as mistake:
        raise Unusable(str(mistake)) from None
    except Unusable:
        raise
    except Exception as error:
        raise Unusable(explained("loading it", error)) from None
    if not isinstance(backend, Backend) or not isinstance(getattr(backend, "description", None), Description):
        raise Unusable(f"it is a {type(backend).__name__}, not an opcert.Backend with a description")
    return backend
