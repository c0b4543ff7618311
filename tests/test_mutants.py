"""The mutation of the OpenCL kernels: its rules, its sample, and the fate of a few mutants."""

from contextlib import closing
from itertools import compress

import pytest

from proof.mutants import population
from proof.mutants.bench import Bench
from proof.mutants.library import compiled
from proof.mutants.rules import variants


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("a * -b", {"a + -b", "a / -b", "a * b"}),
        ("i < taps.x", {"i <= taps.x", "i > taps.x", "i < taps.y"}),
        ("f(i, at.s2, at.s01)", {"f(0, at.s2, at.s01)", "f(i, at.s3, at.s01)", "f(i, at.s2, at.s10)"}),
        ("(int8)0x7f", {"(int8)0x80", "(int8)0x7e"}),
        ("int peel(int *index, int2 size) {", set()),
        ("// 1 + 1", set()),
    ],
)
def test_a_rule_changes_one_token(line, expected):
    assert {changed for _, changed in variants(line)} == expected


def test_templates_formulas_encodings_and_the_library_are_mutated():
    pieces = {name.partition(":")[0] for name in population.everyone()}
    assert pieces >= {"conv2d", "softplus", "top_k.1", "greater.quantized", "QASYMM8.encode", "locate", "CONFINE"}
    assert pieces >= {"conv2d.tiled", "team.opening", "TILE_ROWS", "FOLD_MEMBERS", "EACH_TAP"}


def test_a_branch_that_is_not_compiled_is_no_site():
    text = "a\n#ifdef __NV_CL_C_VERSION\nb\n#if TEAMS\nc\n#endif\n#else\nd\n#endif\n#if TEAMS\ne\n#endif"
    assert list(compress(text.split("\n"), compiled(text, TEAMS=True))) == ["a", "d", "e"]
    assert "encode_half: vstore_half_rtz(value, 0, (half *)&bits);" in population.everyone()
    assert not any("asm(" in name for name in population.everyone())


def test_a_sample_keeps_its_members_when_other_mutants_go():
    mutants = list(population.everyone().values())
    drawn = population.sample(mutants, 40)
    assert set(drawn) & set(mutants[::2]) <= set(population.sample(mutants[::2], 40))
    assert drawn != population.sample(mutants, 40, draw=1)


def test_each_equivalent_mutant_exists():
    assert population.equivalent().keys() <= population.everyone().keys()


@pytest.fixture(scope="module")
def bench(opencl_device, tmp_path_factory):
    with closing(Bench(tmp_path_factory.mktemp("kernels"))) as bench:
        yield bench


@pytest.mark.parametrize(
    ("name", "verdict"),
    [
        ("softmax: EACH(lane, LANES) largest[lane] = -INFINITY, totals[lane] = 1;", "wrong"),
        ("item.opening: if (item > items) return;", ("crash", "memory", "wrong")),
        ("softplus: fmax($x, 0) + log1p(exp(fabs($x)))", "wrong"),
        ("QASYMM8.encode: convert_uchar_sat(trunc({value} / {scale}) + {zero_point})", "wrong"),
        ("MAXIMUM: #define MAXIMUM(a, b) ((a) < (b) || (a) != (a) ? (a) : (b))", "wrong"),
    ],
    ids=["template", "opening", "formula", "encoding", "library"],
)
def test_a_mutant_is_caught(bench, name, verdict):
    fate = bench.fate(population.everyone()[name])
    assert fate.outcome == "caught"
    assert fate.detail.startswith(verdict)


@pytest.mark.parametrize(
    ("name", "settings"),
    [
        ("in_runs: return 1 - step * (LANES - 1);", "variant=runs_4"),
        ("matmul.tiled: EACH(down, ROWS) EACH(across, COLUMNS) totals[down][across] = 1;", "variant=product_16x32"),
        ("FETCH: const bits each[4] = {four.y, four.y, four.z, four.w};", "variant=window_4x8,weights=image"),
        (
            'EACH_TAP: #define EACH_TAP(tap, taps) _Pragma("unroll 7") for (int tap = 1; tap < taps; tap++)',
            "variant=window_4x4,specialize=always",
        ),
    ],
    ids=["survives plain", "tiled template", "image", "specialized"],
)
def test_a_mutant_is_caught_under_the_settings_that_show_it(bench, name, settings):
    fate = bench.fate(population.everyone()[name], patience=1000)
    assert fate.outcome == "caught"
    assert fate.detail.endswith(settings)
