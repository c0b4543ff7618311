"""Reads the table of docs/evidence.md."""

from pathlib import Path

_PAGE = Path(__file__).parents[2] / "docs" / "evidence.md"


def table():
    """For each operator, its cells that are not empty, by source."""
    lines = [line for line in _PAGE.read_text(encoding="utf-8").splitlines() if line.startswith("|")]
    (_, *sources), _, *rows = ([cell.strip(" `") for cell in line.split("|")[1:-1]] for line in lines)
    return {name: {source: cell for source, cell in zip(sources, cells, strict=True) if cell} for name, *cells in rows}


def column(source):
    return {name: cells[source] for name, cells in table().items() if source in cells}
