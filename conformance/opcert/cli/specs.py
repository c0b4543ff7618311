"""The commands that read specs and start no backend."""

import json
from argparse import Namespace

from opcert.spec import catalogue, grammar
from opcert.spec.selection import Group, Selection, select


def _selected(option: Namespace) -> list[Group]:
    return select(catalogue.load(*option.specs), Selection(option.tier, tuple(option.select), option.shard))


def list_command(option: Namespace) -> int:
    for group in _selected(option):
        print("\n".join(group.ids))
    return 0


def lint_command(option: Namespace) -> int:
    from opcert.judge import lint

    groups = _selected(option)
    problems = list(lint.problems(catalogue.load(*option.specs), groups))
    print(*problems, f"{sum(len(group.rows) for group in groups):,} cases, {len(problems)} problems", sep="\n")
    return int(bool(problems))


def schema_command(option: Namespace) -> int:
    print(json.dumps(grammar.json_schema(), indent=1))
    return 0
