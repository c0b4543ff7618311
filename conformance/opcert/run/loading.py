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


def create(selector: str) -> Backend:
    """From `name[:option]` or `file.py:object[:option]`, where the object is a backend or makes one."""
    try:
        if file := re.fullmatch(r"(.+\.py:\w+)(?::(.*))?", selector):
            source, option = import_object(file[1], Path.cwd()), file[2]
        elif selector.endswith(".py"):
            raise Unusable(f"name the object in the file too, as in {selector}:backend")
        else:
            name, _, option = selector.partition(":")
            if name not in installed():
                raise Unusable(unknown("backend", name, installed()))
            source = installed()[name].load()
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
