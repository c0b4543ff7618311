"""`opcert doctor`: which backends and devices work here."""

import textwrap
from argparse import Namespace
from contextlib import closing

from opcert.backend.description import Description
from opcert.backend.stages import Unusable
from opcert.plugin import backends, plan
from opcert.report import terminal
from opcert.run.link import Launch, Links
from opcert.spec import catalogue


def doctor_command(option: Namespace) -> int:
    """Fails if a backend that was named is unusable, or if all are."""
    specs, links = catalogue.load(*option.specs), Links(plan.spec_folders(option))
    usable = []
    for launch in backends.launches(option.backend, option.runner):
        answer = _examine(launch, links)
        usable.append(isinstance(answer, Description))
        for warning in backends.misspellings(answer, specs) if isinstance(answer, Description) else ():
            print(terminal.printable(f"  warning: {warning}"))
        if launch.option == "--backend" and not backends.option_of(launch):
            for each in answer.options:
                _examine(Launch("--backend", f"{launch.value}:{each}"), links, indent="  ")
    return int(not (all(usable) if option.backend or option.runner else any(usable)))


def _examine(launch: Launch, links: Links, indent: str = "") -> Description | Unusable:
    with closing(links):
        answer = links.describe(launch)
    if isinstance(answer, Unusable):
        report = terminal.unusable(f"{launch.value}: unusable: {answer}", answer.remedy)
    else:
        facts = filter(None, [f"{answer.name} {answer.version}".strip(), answer.device, answer.driver])
        report = terminal.printable(f"{launch.value}: usable: {', '.join(facts)}")
    print(textwrap.indent(report, indent), flush=True)
    return answer
