"""Finds the object that `module:name` or `file.py:name` refers to."""

import hashlib
import importlib
import importlib.util
import sys
from pathlib import Path
from types import ModuleType
from typing import Any

from opcert.vocabulary.mistakes import Mistake, unknown


def import_object(target: str, folder: Path) -> Any:
    """Imports the target, running its module's code. A relative file is looked for in `folder`."""
    source, _, name = target.rpartition(":")
    if not source:
        raise Mistake(f"{target!r} should read module:name or file.py:name")
    module = _import_file(folder / source) if source.endswith(".py") else importlib.import_module(source)
    if not hasattr(module, name):
        raise Mistake(f"{source}: " + unknown("name", name, (each for each in vars(module) if each[0] != "_")))
    return getattr(module, name)


def _import_file(path: Path) -> ModuleType:
    path = path.resolve()
    # The path is in the name so that a file called onnx.py, say, shadows nothing.
    name = f"{path.stem}_{hashlib.sha256(bytes(path)).hexdigest()[:8]}"
    if name not in sys.modules:
        if not path.is_file():
            raise Mistake(f"there is no file {path}")
        spec = importlib.util.spec_from_file_location(name, path)
        assert spec
        assert spec.loader
        sys.path.append(str(path.parent))  # for the modules beside it
        sys.modules[name] = importlib.util.module_from_spec(spec)
        try:
            spec.loader.exec_module(sys.modules[name])
        except BaseException:
            del sys.modules[name]
            raise
    return sys.modules[name]
