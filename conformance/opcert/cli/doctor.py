"""`opcert doctor`: which backends and devices work here."""

import textwrap
from argparse import Namespace

from opcert.backend.description import Description
from opcert.backend.stages import Unusable
from opcert.plugin import backends
from opcert.report.terminal import printable
from opcert.run.link import Launch


def doctor_command(option: Namespace) -> int:
    """Fails if a backend that was named is unusable, or if all are."""
    wanted = backends.launches(option.backend, option.runner)
    answers = backends.probe(wanted)
    for launch, answer in zip(wanted, answers, strict=True):
        print(_report(launch, answer))
        plain = (
            launch.option == "--backend"
            and launch.value.partition(".py:")[2 if ".py:" in launch.value else 0].count(":") == 0
        )
        devices = [Launch("--backend", f"{launch.value}:{each}") for each in answer.options if plain]
        for device, found in zip(devices, backends.probe(devices), strict=True):
            print(textwrap.indent(_report(device, found), "  "))
    usable = [isinstance(each, Description) for each in answers]
    return int(not (all(usable) if option.backend or option.runner else any(usable)))


def _report(launch: Launch, answer: Description | Unusable) -> str:
    if isinstance(answer, Unusable):
        return printable(
            f"{launch.value}: unusable: {answer}" + f"\n  to mend it: {answer.remedy}" * bool(answer.remedy)
        )
    return printable(
        f"{launch.value}: usable: "
        + ", ".join(filter(None, [f"{answer.name} {answer.version}".strip(), answer.device, answer.driver]))
    )
