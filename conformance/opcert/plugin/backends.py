"""Finds out which backends a run has."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from opcert.backend.description import Description
from opcert.backend.stages import Unusable
from opcert.result.header import Column, Missing
from opcert.run import loading
from opcert.run.link import Launch, connect
from opcert.vocabulary.mistakes import Mistake


def launches(backends: Sequence[str], runners: Sequence[str]) -> list[Launch]:
    """Those named, or else every installed backend."""
    names = backends if backends or runners else list(loading.installed())
    return list(
        dict.fromkeys([*(Launch("--backend", each) for each in names), *(Launch("--runner", each) for each in runners)])
    )


def probe(
    wanted: Sequence[Launch], folders: Sequence[str] = (), in_process: bool = False
) -> list[Description | Unusable]:
    """Starts each backend, and stops it again."""

    def describe(launch: Launch) -> Description | Unusable:
        try:
            with closing(connect(launch, folders, in_process)) as link:
                return link.describe()
        except Unusable as unusable:
            return unusable

    if in_process:
        return list(map(describe, wanted))
    with ThreadPoolExecutor() as pool:
        return list(pool.map(describe, wanted))


def resolve(
    backends: Sequence[str], runners: Sequence[str], folders: Sequence[str], in_process: bool
) -> tuple[list[Column], list[Missing]]:
    """A backend that was named must work. One that is merely installed is left out, with the reason."""
    wanted = launches(backends, runners)
    columns: dict[str, Column] = {}
    missing = []
    for launch, answer in zip(wanted, probe(wanted, folders, in_process), strict=True):
        if isinstance(answer, Unusable):
            missing.append(Missing(name=launch.value, reason=str(answer), remedy=answer.remedy))
            continue
        with_option = launch.option == "--backend" and launch.value.startswith(answer.name + ":")
        label = launch.value if with_option else answer.name
        if label in columns:
            raise Mistake(f"{columns[label].launch.value} and {launch.value} are both called {label!r}; rename one")
        columns[label] = Column(label=label, launch=launch, description=answer)
    if (missing and (backends or runners)) or not columns:
        reasons = [
            f"{each.name} is unusable: {each.reason}" + f"\n  to mend it: {each.remedy}" * bool(each.remedy)
            for each in missing
        ]
        raise Mistake("\n".join(reasons) or "no backend is installed; name one with --backend or --runner")
    return list(columns.values()), missing
