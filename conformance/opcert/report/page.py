"""The HTML matrix: one file that needs no other."""

import jinja2

from opcert.report import cells, details
from opcert.result.folder import Run

_TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader(__package__, "assets"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters["number"] = "{:,}".format
_TEMPLATES.policies["json.dumps_kwargs"] = {"separators": (",", ":")}


def render(run: Run) -> str:
    matrix = cells.matrix(run.results)
    labels = [column.label for column in run.header.backends]
    sections: dict[bool, dict[str, list[list[tuple[int, str, cells.Cell]]]]] = {}
    numbered: list[cells.Cell] = []
    for op in sorted(matrix, key=lambda op: (cells.is_chain(op), op)):
        row = sections.setdefault(cells.is_chain(op), {})[op] = []
        for label in labels:
            named = sorted(matrix[op].get(label, {}).items(), key=lambda item: item[1].invalid)
            row.append([(number, name, cell) for number, (name, cell) in enumerate(named, len(numbered))])
            numbered += [cell for _, cell in named]
    return _TEMPLATES.get_template("matrix.html").render(
        header=run.header,
        totals={label: cells.Totals.of(matrix, label) for label in labels},
        not_run=sum(cell.counts.not_run for cell in numbered),
        sections=sections,
        details=details.pack(numbered),
    )
