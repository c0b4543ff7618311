"""Each fault gets its verdict on its own case, while the run completes and its neighbours pass."""

import json

import pytest

RUN = "opcert run --backend faulty.py:backend --specs specs --select plus --timeout 3 --seed 7"
FINDINGS = {
    "values/fault=value": ("wrong", "1 of 15 elements of out are wrong"),
    "values/fault=shape": ("wrong", "out has the shape [5, 3], not [3, 5]"),
    "values/fault=type": ("wrong", "out has the type float64, not float32"),
    "memory/fault=before": ("memory", "4 bytes before the start of out"),
    "memory/fault=after": ("memory", "past the end of out"),
    "memory/fault=gap,gaps=out": ("memory", "gap between the rows of out"),
    "memory/fault=input": ("memory", "changed its input b"),
    "memory/constant=b,fault=constant": ("memory", "changed its input b"),
    "memory/fault=unwritten": ("memory", "5 of 15 elements of out were left unwritten in run 1"),
    "memory/fault=stale_buffer": ("memory", "new buffers"),
    "memory/fault=stale_data": ("wrong", "new data in the same buffers"),
    "errors/fault=false_claim": ("error", "compile raised NotImplementedError: not written yet"),
    "errors/fault=late_refusal": ("error", "compile raised Unsupported"),
    "errors/fault=raises_in_check": ("error", "check raised KeyError"),
    "errors/fault=no_workload": ("error", "not an opcert.Workload"),
    "errors/fault=unknown_tensor": ("error", "unknown tensor 'output'; did you mean 'out'?"),
    "noise/fault=prints": ("pass", ""),
    "noise/fault=floods": ("wrong", "wrong"),
    "needs/fault=needs": ("pass", ""),
    "needs/alias=a,fault=needs": ("pass", ""),
    "needs/fault=past_padding": ("memory", "gap between the rows of out"),
    "losses/fault=segfault": ("crash", "SIGSEGV"),
    "losses/fault=hang": ("timeout", "no answer within 3 s"),
    "losses/fault=late_crash": ("crash", "only after earlier cases"),
    "check/fault=crash_in_check": ("crash", "in check"),
    "invalid/shapes_do_not_broadcast": ("rejected", "the shapes differ"),
    "invalid/output_of_another_shape": ("accepted_invalid", "forbids"),
}


@pytest.fixture(scope="module")
def run(shared_desk):
    return shared_desk.run(RUN)


@pytest.mark.parametrize("case", FINDINGS)
def test_a_fault_gets_its_verdict(run, case):
    line, (verdict, reason) = run.line(f"plus/F32/{case}"), FINDINGS[case]
    assert line["verdict"] == verdict
    assert reason in line.get("reason", "")


def test_the_neighbours_pass_and_the_run_completes(run):
    others = [verdict for case, verdict in run.verdicts.items() if case.removeprefix("plus/F32/") not in FINDINGS]
    assert others == ["pass"] * 12
    assert run.status == 1


def test_the_folder_holds_the_run(run):
    assert {each.name for each in run.folder.iterdir()} >= {"index.html", "run.json", "results.jsonl"}
    assert all(line.keys() >= {"backend", "id", "op", "types", "verdict"} for line in run.lines)
    header = json.loads((run.folder / "run.json").read_text())
    assert (header["seed"], header["backends"][0]["description"]["version"]) == (7, "1.2")


def test_only_the_end_of_a_flood_is_kept_and_it_cannot_steer_the_terminal(run):
    printed = run.line("plus/F32/noise/fault=floods")["output"]
    assert printed.endswith("the last words")
    assert len(printed) < 10_000
    assert "\\x1b[2J the last words" in run.output


def test_a_crash_shows_where_it_happened(run):
    line = run.line("plus/F32/losses/fault=segfault")
    assert "faulty.py" in line["output"]
    assert "only_after_earlier_cases" not in line


def test_a_crash_that_needs_earlier_cases_is_rerun_with_its_group(run):
    assert "--select plus/F32/losses " in run.line("plus/F32/losses/fault=late_crash")["rerun"]


def test_the_printed_command_reruns_the_case_on_the_same_data(shared_desk, run):
    line = run.line("plus/F32/values/fault=value")
    assert f"rerun: {line['rerun']}\n" in run.output
    again = shared_desk.run(line["rerun"])
    assert (again.status, again.lines) == (1, [line])


def test_two_workers_give_the_same_verdicts(shared_desk, run):
    parallel = shared_desk.run(f"{RUN} -n 2")
    assert (parallel.status, parallel.verdicts) == (1, run.verdicts)
    assert len(parallel.lines) == len(run.lines)
