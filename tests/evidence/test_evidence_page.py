"""Every operator has a source, and docs/evidence.md says which."""

import re
import subprocess
import sys

import evidence_page
import pytest


@pytest.fixture(scope="module")
def generated(tmp_path_factory):
    path = tmp_path_factory.mktemp("docs") / "evidence.md"
    subprocess.run([sys.executable, evidence_page.__file__, path], check=True)
    return path.read_text(encoding="utf-8")


def test_every_operator_has_a_source(generated):
    assert re.findall(r"(?m)^\| `(\w+)`[ |]*$", generated) == []


def test_the_page_is_up_to_date(generated):
    assert evidence_page.PAGE.read_text(encoding="utf-8") == generated, "run `make docs`"
