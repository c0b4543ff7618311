"""Writes docs/evidence.md with its table brought up to date: `python evidence_page.py DESTINATION`."""

import re
import sys
from pathlib import Path
from unittest.mock import MagicMock

from families import merged

from opcert.spec import catalogue

PAGE = Path(__file__).parents[2] / "docs" / "evidence.md"


def _table():
    columns = {
        "ONNX": {name: ", ".join(row) for name, row in merged("onnx_translations", "TRANSLATIONS").items()},
        "PyTorch": {name: functions for name, (functions, _) in merged("torch_functions", "FUNCTIONS").items()},
        "mpmath": {name: row.functions for name, row in merged("mpmath_formulas", "FORMULAS").items()},
    }
    specs = catalogue.load()
    rows = [["Operator", *columns], ["---"] * (1 + len(columns))]
    for name in specs.names:
        if not specs[name].is_chain:
            rows.append([f"`{name}`", *(column.get(name, "") for column in columns.values())])
    return "".join(f"| {' | '.join(row)} |\n" for row in rows)


if __name__ == "__main__":
    # Only the names in PyTorch's table are read, so it need not be installed.
    sys.modules.update(dict.fromkeys(("torch", "torch.nn", "torch.nn.functional"), MagicMock()))
    text = re.sub(r"(?m)(^\|.*\n)+", _table(), PAGE.read_text(encoding="utf-8"), count=1)
    Path(sys.argv[1]).write_text(text, encoding="utf-8")
