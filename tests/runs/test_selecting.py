"""Which cases run, and what pytest's own ways of selecting and reporting do with them."""

from xml.etree import ElementTree

import pytest

from opcert.cli.main import main

RUN = "opcert run --backend faulty.py:backend --in-process --specs specs"


@pytest.fixture
def listed(capsys):
    def ids(*arguments):
        capsys.readouterr()
        assert main(["list", *map(str, arguments)]) == 0
        return capsys.readouterr().out.splitlines()

    return ids


def test_shards_share_out_whole_groups(listed):
    shards = [listed("--select", "add", "--shard", f"{index}/3") for index in (1, 2, 3)]
    assert sorted(each for shard in shards for each in shard) == sorted(listed("--select", "add"))
    groups = [{each.rpartition("/")[0] for each in shard} for shard in shards]
    assert all(groups)
    assert sum(map(len, groups)) == len(set().union(*groups))


def test_a_run_holds_the_cases_that_are_listed(desk, listed):
    run = desk.run("opcert run --backend acme.py:backend --in-process --select add/*/ranks --shard 2/2")
    assert list(run.verdicts) == listed("--select", "add/*/ranks", "--shard", "2/2")


def test_a_glob_that_matches_nothing_is_misuse(capsys):
    assert main(["list", "--select", "add/F23"]) == 4
    assert "did you mean 'F32'" in capsys.readouterr().err


def test_per_case_items_serve_k_junitxml_and_last_failed(desk):
    first = desk.run(f"{RUN} --select plus --per-case -k 'values and not type' --junitxml report.xml")
    cases = ElementTree.parse(desk.path / "report.xml").iter("testcase")
    assert {each.get("name"): each.find("failure") is not None for each in cases} == {
        "test_conformance[faulty-plus/F32/values/fault=value]": True,
        "test_conformance[faulty-plus/F32/values/fault=none]": False,
        "test_conformance[faulty-plus/F32/values/fault=shape]": True,
    }
    assert first.status == 1
    again = desk.run(f"{RUN} --select plus --per-case --lf")
    assert again.verdicts == {case: verdict for case, verdict in first.verdicts.items() if verdict != "pass"}
    assert again.status == 1


def test_last_failed_needs_per_case_items(capsys):
    assert main(["run", "--lf"]) == 4
    assert "--lf needs --per-case" in capsys.readouterr().err


def test_a_run_that_judges_nothing_fails(desk):
    run = desk.run("opcert run --backend acme.py:backend --in-process --select add/S32/ranks")
    assert run.status == 2
    assert "add has no kernel for S32" in run.output
