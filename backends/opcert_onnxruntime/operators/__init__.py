"""The table from our operators to the runtime's: the `ROWS` of every file here that has them."""

import importlib
import pkgutil

from opcert_onnxruntime.operators.row import Row

OPERATORS: dict[str, Row] = {
    name: row
    for module in pkgutil.iter_modules(__path__)
    for name, row in getattr(importlib.import_module(f"{__name__}.{module.name}"), "ROWS", {}).items()
}
