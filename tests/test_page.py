"""The HTML matrix, read as text: no browser is needed."""

import json
import re
from dataclasses import replace
from html import unescape
from pathlib import Path
from typing import Any

import pytest

from opcert.backend.description import Description
from opcert.judge.verdicts import Element, Verdict
from opcert.report import cells, details, page
from opcert.result import folder
from opcert.result.folder import Run
from opcert.result.header import Chain, Column, Header, Machine, Missing
from opcert.result.lines import Result
from opcert.run.link import Launch
from opcert.spec.selection import Selection


def column(label: str, **described: Any) -> Column:
    return Column(label=label, launch=Launch("--backend", label), description=Description(label, **described))


def result(verdict: Verdict, id: str = "add/F32/tails/n=1", backend: str = "acme", **more: Any) -> Result:
    return Result(verdict, backend=backend, id=id, **more)


def header(*results: Result, **facts: Any) -> Header:
    defaults = {
        "started": "2030-01-02T03:04:05",
        "versions": {"opcert": "1.0"},
        "machine": Machine(system="Linux", cpu="a CPU", cpu_flags=()),
        "seed": 0,
        "selection": Selection(),
        "spec_folders": (),
        "spec_digest": "d1ge57",
        "backends": tuple(map(column, dict.fromkeys(each.backend for each in results))),
    }
    return Header.model_validate(defaults | facts)


def render(*results: Result, **facts: Any) -> str:
    return page.render(Run(header(*results, **facts), results))


def text(html: str) -> str:
    """What shows without JavaScript."""
    return " ".join(unescape(re.sub(r"(?s)<(script|style).*?</\1>|<[^>]*>", " ", html)).split())


def buttons(html: str) -> list[tuple[str, str]]:
    found = re.findall(r'(?s)<button value=\d+ class="(.*?)">(.*?)</button>', html)
    return [(classes, text(body)) for classes, body in found]


def data(html: str) -> Any:
    return json.loads(html.partition('id="details">')[2].partition("</script>")[0])


def lists(html: str) -> dict[str, list[tuple[int, str]]]:
    """Those of the first cell."""
    texts, (_, packed, *_) = data(html)["texts"], data(html)["cells"][0]
    return {texts[title]: [(count, texts[each]) for count, each in remarks] for title, remarks in packed}


@pytest.mark.parametrize(
    ("verdicts", "status", "words"),
    [
        (["pass", "pass"], "full", "full, 2/2 pass"),
        (["pass", "unsupported"], "partial", "partial, 1/2 pass"),
        (["unsupported"], "unsupported", "unsupported (1)"),
        (["pass", "not_run"], "not_run", "not run, 1/2 pass"),
        (["unsupported", "not_run"], "not_run", "not run, 0/2 pass"),
        (["pass", "not_run", "memory"], "failing", "failing, 1/3 pass 1 memory"),
        (["error", "error", "crash"], "failing", "failing, 0/3 pass 1 crash, 2 more"),
    ],
)
def test_status(verdicts: list[Verdict], status: str, words: str) -> None:
    assert buttons(render(*map(result, verdicts))) == [(status, f"F32 {words}")]


@pytest.mark.parametrize(
    ("other", "classes", "words"),
    [
        (result("pass"), "failing mild", "1 wrong only on NaN and infinity"),
        (result("wrong", inputs="extreme"), "failing mild", "1 wrong on finite extremes, 1 more"),
        (result("wrong", inputs="ordinary"), "failing", "1 wrong on ordinary inputs, 1 more"),
        (result("timeout"), "failing", "1 timeout, 1 more"),
    ],
)
def test_a_cell_names_its_worst_failure(other: Result, classes: str, words: str) -> None:
    ((seen, label),) = buttons(render(result("wrong", inputs="special"), other))
    assert seen == classes
    assert label.endswith(words)


def test_an_expected_failure_still_fails() -> None:
    html = render(result("crash", expected="a known fault"))
    assert buttons(html) == [("failing", "F32 failing, 0/1 pass 1 crash (1 expected)")]
    assert lists(html)["Expected to fail, because"] == [(1, "a known fault")]


def test_invalid_graphs_are_counted_apart() -> None:
    results = [result("rejected", "add/F32/invalid/a"), result("accepted_invalid", "add/U8/invalid/a"), result("pass")]
    assert buttons(render(*results)) == [
        ("full", "F32 full, 1/1 pass"),
        ("failing invalid", "invalid graphs 1/2 rejected 1 accepted_invalid"),
    ]
    totals = cells.Totals.of(cells.matrix(results), "acme")
    assert (totals.signatures, totals.cases, totals.invalid) == ({"full": 1}, (1, 0, 0, 0), (1, 1, 0, 0))


def test_caveats() -> None:
    html = render(result("pass", allowances=("tf32",), notes=("in F32",), unobserved=True), result("pass"))
    assert buttons(html) == [("full", "F32 full, 2/2 pass allowance, detour, memory unobserved")]
    assert lists(html)["Detours"] == [(1, "in F32")]
    assert lists(html)["Passed only with an allowance"][0][1].startswith("tf32: ")


def test_chains_stand_apart_and_cells_stay_in_their_columns() -> None:
    html = render(result("pass", "chain_a/F32/g/n"), result("unsupported", "relu/U8/g/n", "other"))
    operators, _, chains = text(html).partition(" Fusion patterns ")
    assert operators.endswith("Operators Operator acme other relu no cases U8 unsupported (1)")
    assert chains.endswith("Chain acme other chain_a F32 full, 1/1 pass no cases Close")
    assert re.findall(r"<button value=(\d+)", html) == ["0", "1"]
    assert [groups[0][1:] for groups, *_ in data(html)["cells"]] == [[0, 0, 1, 0], [1, 0, 0, 0]]


def chained(verdict: Verdict, kernels: int | None, group: str = "g", **more: Any) -> Result:
    return result(verdict, f"chain_a/F32/{group}/n", kernels=kernels, **more)


def fusions(html: str) -> list[list[str]]:
    """Those of the first cell: by group, then for all."""
    return [[data(html)["texts"][each] for each in row] for row in data(html)["cells"][0][3]]


@pytest.mark.parametrize(
    ("results", "words"),
    [
        ([chained("pass", 1), chained("pass", 1)], "full, 2/2 pass in 1 kernel"),
        ([chained("pass", 11)], "full, 1/1 pass in 11 kernels"),
        ([chained("pass", 10), chained("pass", 2, "h"), chained("pass", 3)], "full, 3/3 pass in 2\u201310 kernels"),
        ([chained("pass", 2), chained("unsupported", None)], "partial, 1/2 pass in 2 kernels"),
        ([chained("pass", None)], "full, 1/1 pass"),
        ([chained("pass", 3), chained("pass", 0)], "full, 2/2 pass in 3 kernels"),
        ([chained("pass", 3), chained("pass", 1, empty=True)], "full, 2/2 pass in 3 kernels"),
        ([chained("pass", 1, empty=True)], "full, 1/1 pass"),
        ([chained("pass", 1), chained("wrong", 1)], "failing, 1/2 pass 1 wrong"),
        ([chained("pass", 1), chained("wrong", 1, expected="known")], "failing, 1/2 pass 1 wrong (1 expected)"),
        ([result("pass", kernels=1)], "full, 1/1 pass"),
    ],
)
def test_kernels_of_a_chain(results: list[Result], words: str) -> None:
    assert [label for _, label in buttons(render(*results))] == [f"F32 {words}"]


def test_kernels_are_counted_by_backend_and_type() -> None:
    results = [chained("pass", 1), result("pass", "chain_a/U8/g/n", kernels=2), chained("pass", 3, backend="other")]
    html = render(*results, chained("rejected", None, "invalid"))
    assert [label for _, label in buttons(html)] == [
        "F32 full, 1/1 pass in 1 kernel",
        "U8 full, 1/1 pass in 2 kernels",
        "invalid graphs 1/1 rejected",
        "F32 full, 1/1 pass in 3 kernels",
    ]


def test_kernels_and_temporaries_by_group() -> None:
    html = render(
        chained("pass", 1, "fused", auxiliary_bytes=0),
        chained("pass", 2, "near", auxiliary_bytes=0),
        chained("pass", 3, "near", auxiliary_bytes=1200),
        chained("wrong", 1, "near", auxiliary_bytes=9000),
        chained("memory", 1, "broken", auxiliary_bytes=0),
        chained("pass", 0, "folded", auxiliary_bytes=0),
        chained("pass", 2, "unstated"),
    )
    assert fusions(html) == [
        ["1", "none"],
        ["2\u20133", "up to 1,200 B"],
        ["", ""],
        ["", ""],
        ["2", ""],
        ["1\u20133", "up to 1,200 B"],
    ]
    assert fusions(render(chained("pass", None))) == []


@pytest.fixture
def written(tmp_path: Path) -> Path:
    """The folder of a run with an operator and a chain."""
    results = [result("pass"), result("pass", "chain_mul_add/F32/g/n", kernels=1)]
    selected = {"acme": {"add/F32/tails": ["n=1"], "chain_mul_add/F32/g": ["n"]}}
    writer = folder.Writer(tmp_path, header(*results), selected, resume=False)
    writer.write("".join(each.to_json() + "\n" for each in results))
    writer.close()
    return tmp_path


def test_a_run_describes_its_chains(written: Path) -> None:
    run = folder.read(written)
    assert list(run.header.chains) == ["chain_mul_add"]
    assert "chain_mul_add 2 operators. a * b + c" in text(page.render(run))


def test_a_run_that_describes_no_chains_still_opens(written: Path) -> None:
    facts = json.loads((written / folder.HEADER).read_text())
    del facts["chains"]
    (written / folder.HEADER).write_text(json.dumps(facts))
    assert "chain_mul_add F32 full, 1/1 pass in 1 kernel" in text(page.render(folder.read(written)))


def test_one_backend_in_two_columns() -> None:
    tiled = "acme:variant=tiled"
    backends = (column("acme"), column(tiled, settings={"variant": "tiled"}))
    html = render(result("pass"), result("crash", backend=tiled), backends=backends)
    assert f"Operator acme {tiled} add F32 full, 1/1 pass F32 failing" in text(html)
    assert [text(each) for each in re.findall(r"(?s)<details>.*?</details>", html)] == [
        "acme Started with --backend acme",
        f"{tiled} Settings variant tiled Started with --backend {tiled}",
    ]


def test_declined_reasons_are_capped_but_all_counted() -> None:
    reasons = ["common"] * 5 + [f"reason {n}" for n in range(50)]
    shown = lists(render(*(result("unsupported", reason=each) for each in reasons)))["Declined, because"]
    assert shown[0] == (5, "common")
    assert len(shown) == details.REMARKS_IN_LIST + 1
    assert sum(count for count, _ in shown) == len(reasons)


def test_a_failure_keeps_its_evidence() -> None:
    failure = result(
        "wrong",
        inputs="ordinary",
        reason="1 of 4 are wrong",
        tensors=("a: input",),
        elements=(Element((0, 3), "2.5", "[1.0, 1.5]", "a=1.0"),),
        would_pass_with=("tf32",),
        output="first" + "." * 100_000 + "last",
        rerun="opcert run --select add",
    )
    texts = data(render(failure))["texts"]
    wanted = {failure.id, failure.reason, failure.rerun, "a: input", "[0, 3]", "2.5", "[1.0, 1.5]", "a=1.0", "tf32"}
    assert wanted <= set(texts)
    (output,) = (each for each in texts if each.startswith("first"))
    assert output.endswith("last")
    assert len(output) < 5000


def test_kept_failures_spread_over_verdicts_and_groups() -> None:
    many = [result("wrong", f"add/F32/tails/n={n}") for n in range(100)]
    rare = [result("wrong", "add/F32/limits/n"), result("crash")]
    assert details.sample([*many, *rare], 4) == [rare[1], many[0], rare[0], many[1]]


def test_an_unexpected_failure_is_kept_before_an_expected_one() -> None:
    assert details.sample([result("crash", expected="known"), result("wrong")], 1) == [result("wrong")]


def test_every_failing_cell_keeps_a_failure_however_many_fail(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(details, "FAILURES_IN_PAGE", 5)
    html = render(*(result("error", f"op{op}/F32/g/n={n}") for op in range(10) for n in range(10)))
    assert [len(failures) for _, _, failures, _ in data(html)["cells"]] == [1] * 10


def test_passing_cases_cost_no_space() -> None:
    many = (result("pass", f"add/F32/tails/n={n}") for n in range(10_000))
    assert len(render(*many)) < len(render(result("pass"))) + 100


@pytest.mark.parametrize(
    ("selection", "words"),
    [
        (Selection(tier="smoke"), "limited to the smoke tier."),
        (Selection(globs=("add/*",)), "Selection add/*"),
        (Selection(shard=(2, 5)), "limited to shard 2 of 5."),
    ],
)
def test_a_narrowed_run_says_so(selection: Selection, words: str) -> None:
    shown = text(render(result("pass"), selection=selection))
    assert "Part of the suite" in shown
    assert words in shown


def test_the_header() -> None:
    shown = text(
        render(
            result("not_run"),
            backends=(column("acme", version="2.1", device="NPU", driver="r7"),),
            missing=(Missing(name="gpu", reason="no driver", remedy="install one"),),
        )
    )
    for words in ("2030-01-02", "Seed 0", "d1ge57", "a CPU", "acme 2.1 NPU · r7", "no driver", "install one"):
        assert words in shown
    assert "Unfinished" in shown
    assert "Part of the suite" not in shown


def test_a_run_without_cases() -> None:
    assert "selected no cases" in render(backends=(column("acme"),))


def test_foreign_text_stays_text() -> None:
    markup = "<!--</script><img src=x>\"'{{ 1 }}"
    name = markup.replace("/", "")
    failure = result("error", f"{name}/{name}/{name}/{name}", markup, reason=markup, expected=markup, rerun=markup)
    html = render(
        replace(failure, output="\x1b[0m\u202e", notes=(markup,), tensors=(markup,)),
        backends=(column(markup, version=markup, device=markup, driver=markup, settings={markup: markup}),),
        missing=(Missing(name=markup, reason=markup, remedy=markup),),
        selection=Selection(globs=(markup,)),
        chains={name: Chain(summary=markup, operators=2)},
    )
    assert not re.search(r"<img|<!--|\"'", html)
    assert html.count("</script>") == 2
    assert markup in text(html)
    assert {markup, r"\x1b[0m\u202e"} <= set(data(html)["texts"])


def test_the_page_loads_nothing() -> None:
    assert not re.search(r"\b(src|href)=|url\(|@import|https?://", render(result("pass")))
