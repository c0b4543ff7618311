"""Finds out which backends a run has."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches

from opcert.backend.description import Description
from opcert.backend.stages import Unusable
from opcert.report import terminal
from opcert.result.header import Column, Missing
from opcert.run import loading
from opcert.run.link import Launch, Links
from opcert.spec.catalogue import Catalogue
from opcert.vocabulary.ids import Globs
from opcert.vocabulary.mistakes import Mistake, unknown


def launches(backends: Sequence[str], runners: Sequence[str]) -> list[Launch]:
    """Those named, or else every installed backend."""
    names = backends if backends or runners else list(loading.installed())
    return list(
        dict.fromkeys([*(Launch("--backend", each) for each in names), *(Launch("--runner", each) for each in runners)])
    )


def option_of(launch: Launch) -> str:
    """What follows the backend's name, such as a device."""
    return loading.split(launch.value)[1] if launch.option == "--backend" else ""


def resolve(backends: Sequence[str], runners: Sequence[str], links: Links) -> tuple[list[Column], list[Missing]]:
    """A backend that was named must work. One that is merely installed is left out, with the reason."""
    columns: dict[str, Column] = {}
    missing = []
    for launch in launches(backends, runners):
        answer = links.describe(launch)
        if isinstance(answer, Unusable):
            missing.append(Missing(name=launch.value, reason=str(answer), remedy=answer.remedy))
            continue
        label = ":".join(filter(None, [answer.name, option_of(launch)]))
        if label in columns:
            raise Mistake(f"{columns[label].launch.value} and {launch.value} are both called {label!r}; rename one")
        columns[label] = Column(label=label, launch=launch, description=answer)
    if (missing and (backends or runners)) or not columns:
        reasons = [terminal.unusable(f"{each.name} is unusable: {each.reason}", each.remedy) for each in missing]
        raise Mistake("\n".join(reasons) or "no backend is installed; name one with --backend or --runner")
    return list(columns.values()), missing


def misspellings(description: Description, specs: Catalogue) -> Iterator[str]:
    """Only warnings, since a backend may know an operator whose spec this run lacks."""
    for allowance, globs in description.allowances.items():
        for operator in (glob.partition("/")[0] for glob in globs):
            if not any(map(Globs([operator]).match, specs.names)):
                yield f"{description.name} asks for {allowance} on an " + unknown("operator", operator, specs.names)
    for operator, names in description.operators.items():
        if operator not in specs.names:
            yield f"{description.name} has a kernel for an " + unknown("operator", operator, specs.names)
            continue
        spec = specs[operator]
        unhandled = sorted(spec.attributes.keys() - names)
        for name in names:
            if name not in (*spec.attributes, *spec.file.inputs) and get_close_matches(name, unhandled, cutoff=0.75):
                yield f"{description.name}'s {operator} names an " + unknown("attribute", name, unhandled)
