"""Every shipped expectation rests on a script that shows the fault without opcert, and docs/faults.md lists them."""

import re
import signal
import subprocess
import sys
from functools import cache
from pathlib import Path

import fault_page
import pytest
from known_faults import ROOT, entries, faults

from opcert.backend import Unusable
from opcert.result import expectations
from opcert.result.header import Machine
from opcert.run import loading

OPTIONS = {"torch": ["torch:cuda"]}


@cache
def excused_here(runtime):
    """The scripts that are named by an expectation which holds on this machine, for the installed release."""
    scripts = set()
    for label in [name for name in loading.installed() if name.startswith(runtime)] + OPTIONS.get(runtime, []):
        try:
            description = loading.create(label).description
        except Unusable as unusable:
            if ":" in label:
                continue
            pytest.skip(str(unusable))
        found = expectations.read(Path(description.expectations), label, description, Machine.here())
        scripts.update(each.see for each in found)
    return scripts


def outcome(script):
    """The last line printed, the name of the exception that ended the script, or that of the signal."""
    ran = subprocess.run([sys.executable, script], capture_output=True, text=True, timeout=120, cwd=ROOT, check=False)
    if ran.returncode < 0:
        return signal.Signals(-ran.returncode).name
    if ran.returncode:
        return re.search(r"(?m)^(?:\w+\.)*(\w+)(?::|$)", ran.stderr.rpartition("(most recent call last):")[2])[1]
    return ran.stdout.splitlines()[-1]


@pytest.mark.parametrize("runtime", fault_page.RUNTIMES)
@pytest.mark.parametrize("part", range(4))
def test_each_script_shows_its_fault_where_an_expectation_excuses_it(runtime, part):
    chosen = [each for each in faults() if each.script in excused_here(runtime)][part::4]
    assert chosen
    assert {each.script: outcome(each.script) for each in chosen} == {each.script: each.seen for each in chosen}


def test_every_expectation_names_a_script_and_a_release():
    scripts = {each.script for each in faults()}
    assert [each["cases"] for each in entries() if each.get("see") not in scripts or "since" not in each["when"]] == []


def test_every_script_is_named_by_an_expectation_and_states_a_difference():
    assert [each.script for each in faults() if not each.entries or each.right == each.seen] == []


def test_no_script_imports_opcert():
    assert [
        each.name for each in ROOT.glob("faults/*/*.py") if re.search("(import|from) opcert", each.read_text())
    ] == []


def test_the_page_is_up_to_date():
    assert fault_page.PAGE.read_text(encoding="utf-8") == fault_page.text(), "run `make docs`"
