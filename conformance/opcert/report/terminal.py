"""Text for the terminal: one failure, and a run's summary."""

import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence

from opcert.judge.verdicts import FAILURES
from opcert.result.folder import Run
from opcert.result.header import Column
from opcert.result.lines import Result

_SHOWN_FAILURES = 3
_SHOWN_OPERATORS = 12
INPUTS = {"ordinary": "on ordinary inputs", "extreme": "on finite extremes", "special": "only on NaN and infinity"}


def printable(text: str) -> str:
    """A backend's text must not be able to steer the terminal."""
    return "".join(each if each.isprintable() or each in "\n\t" else ascii(each)[1:-1] for each in text)


def unusable(statement: str, remedy: str) -> str:
    return printable(statement + f"\n  to mend it: {remedy}" * bool(remedy))


def fault(failure: Result) -> str:
    return f"{failure.verdict} {INPUTS[failure.inputs]}" if failure.inputs else failure.verdict


def failures(results: Sequence[Result]) -> str:
    more = len(results) - _SHOWN_FAILURES
    return "\n\n".join([*map(_failure, results[:_SHOWN_FAILURES]), *[f"and {more} more in this group"] * (more > 0)])


def _failure(result: Result) -> str:
    lines = [result.reason, *result.tensors]
    for each in result.elements:
        lines.append(
            f"{list(each.index)}: saw {each.seen}, expected {each.accepted}" + f" for {each.inputs}" * bool(each.inputs)
        )
    if result.would_pass_with:
        lines.append(f"would pass with the allowance {' or '.join(result.would_pass_with)}")
    if result.output:
        lines.append("the backend printed:\n" + textwrap.indent(result.output, "  "))
    return printable(
        f"{fault(result)}: {result.id}\n" + textwrap.indent("\n".join([*lines, f"rerun: {result.rerun}"]), "  ")
    )


def summary(run: Run) -> Iterator[str]:
    for column in run.header.backends:
        yield from map(printable, _column(column, [each for each in run.results if each.backend == column.label]))
    for missing in run.header.missing:
        yield unusable(f"{missing.name}: left out, because {missing.reason}", missing.remedy)


def _column(column: Column, results: Sequence[Result]) -> Iterator[str]:
    description = column.description
    counts = Counter[str](each.verdict for each in results)
    order = ("pass", *FAILURES, "unsupported", "rejected", "not_run")
    yield " ".join(filter(None, [column.label, description.version, description.device and f"on {description.device}"]))
    yield "  " + (", ".join(f"{counts[verdict]:,} {verdict}" for verdict in order if counts[verdict]) or "no cases")
    if expected := sum(bool(each.expected) for each in results):
        yield f"  {expected:,} of the failures are expected"
    if unexpected := Counter(each.op for each in results if each.unexpected):
        named = [f"{op} ({count:,})" for op, count in unexpected.most_common(_SHOWN_OPERATORS)]
        yield f"  unexpected failures in {', '.join(named)}" + ", ..." * (len(unexpected) > _SHOWN_OPERATORS)
    if results and counts["unsupported"] == len(results):
        ((reason, _),) = Counter(each.reason for each in results).most_common(1)
        yield f"  it claimed nothing; its commonest reason: {reason}"
