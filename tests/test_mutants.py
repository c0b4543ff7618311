"""The mutation of the OpenCL kernels: its rules, its sample, and the fate of a few mutants."""

from contextlib import closing

import pytest

from proof.mutants import population
from proof.mutants.bench import Bench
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
        ("softmax: const int8 each = at - unravel(i, row);", ("crash", "memory")),
        ("softplus: fmax($x, 0) + log1p(exp(fabs($x)))", "wrong"),
        ("QASYMM8.encode: convert_uchar_sat(trunc({value} / {scale}) + {zero_point})", "wrong"),
        ("MAXIMUM: #define MAXIMUM(a, b) ((a) < (b) || (a) != (a) ? (a) : (b))", "wrong"),
    ],
    ids=["template", "formula", "encoding", "library"],
)
def test_a_mutant_is_caught(bench, name, verdict):
    fate = bench.fate(population.everyone()[name])
    assert fate.outcome == "caught"
    assert fate.detail.startswith(verdict)
