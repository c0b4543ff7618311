"""What a user's spec expands to, and what a mistake in one says."""

import itertools
import textwrap

import pytest

from opcert.case.assembly import build
from opcert.judge import lint
from opcert.spec.catalogue import Catalogue
from opcert.spec.pairwise import cover
from opcert.spec.selection import Selection, select
from opcert.vocabulary.ids import Globs
from opcert.vocabulary.mistakes import Mistake

SPEC = """\
operator: scaled
summary: x times a factor, à la carte.
inputs: [x]
attributes:
  factor: {type: number, default: 1e-5}
  side: {values: [left, no], default: left}
types: [F32]
reference: scaled.py:scaled
accuracy: correctly_rounded
groups:
  sizes: {shape: [[3], [2, 5]], factor: [1e-5, 2]}
examples:
  - {types: F32, x: [2], factor: 3, out: [6]}
"""
IDS = [f"scaled/F32/sizes/factor={factor},shape={shape}" for shape in ("3", "2x5") for factor in ("1e-05", "2")]


@pytest.fixture
def load(tmp_path):
    (tmp_path / "scaled.py").write_text("def scaled(x, *, factor, side):\n    return x * factor\n")

    def load(text, name="scaled.yaml"):
        (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return Catalogue([tmp_path])

    return load


def ids(specs, glob="scaled", **selection):
    return [each for group in select(specs, Selection(globs=(glob,), **selection)) for each in group.ids]


def with_group(text):
    return SPEC.replace("  sizes: {shape: [[3], [2, 5]], factor: [1e-5, 2]}", textwrap.indent(text, "  "))


@pytest.mark.parametrize(
    "saved",
    [
        SPEC,
        "\ufeff" + SPEC,
        SPEC.replace("\n", "\r\n"),
        SPEC.encode("utf-16"),
        SPEC.replace("[F32]", "[f32]"),
        "---\n" + SPEC + "---\n",
        SPEC.rstrip(),
    ],
)
def test_a_file_as_people_save_it_gives_the_same_cases(load, saved):
    specs = load(saved, "My spec.YML")
    assert ids(specs) == IDS
    assert list(lint.problems(specs, select(specs, Selection(globs=("scaled",))))) == []


@pytest.mark.parametrize(
    ("group", "expected"),
    [
        ("g: {side: all}", ["side=left", "side=no"]),
        ("g: {}", ["default"]),
        ("g: {zip: {factor: [1, 2], shape: [[], [4]]}}", ["factor=1,shape=scalar", "factor=2,shape=4"]),
        ("g: {factor: [{from: 1, to: 2}, 2, 9]}", ["factor=1", "factor=2", "factor=9"]),
        ("g: [{factor: 1}, {for: F16, factor: 2}, {tier: full, factor: 3}]", ["factor=1"]),
        ("g: [{except: F16, rows: [{factor: 1}, {for: float, except: F32, factor: 2}]}]", ["factor=1"]),
        ("g: {rows: [{factor: 1}, {side: no}], alias: x}", ["alias=x,factor=1", "alias=x,side=no"]),
        ("g: {shape: [[9], {use: large_shapes}]}", ["shape=9", "shape=65537", "shape=65539x1", "shape=257x257"]),
        ("g: [&one {factor: 1}, {<<: *one, side: no}]", ["factor=1", "factor=1,side=no"]),
    ],
)
def test_axes_expand(load, group, expected):
    assert ids(load(with_group(group))) == [f"scaled/F32/g/{each}" for each in expected]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("summary:", "sumary:", r":2: sumary: unknown key 'sumary'; did you mean 'summary'"),
        ("[F32]", "[F33]", r":7: types\[0\]: unknown type 'F33'; did you mean 'F32'"),
        ("factor: [1e-5, 2]", "factr: [2]", r":11: groups.sizes.factr: unknown key 'factr'; did you mean 'factor'"),
        ("factor: [1e-5, 2]", "factor: []", r":11: groups.sizes: this group expands to no case"),
        ("factor: [1e-5, 2]", "factor: [two]", r":11: groups.sizes.factor\[0\]: expected a number"),
        ("factor: [1e-5, 2]", "shape: [[1]]", r":11: groups.sizes.shape: this key is already on line 11"),
        ("factor: [1e-5, 2]", "side: rigth", r":11: groups.sizes.side: unknown value 'rigth'"),
        ("factor: [1e-5, 2]", "for: flaot", r":11: groups.sizes.for: .*did you mean 'float'"),
        ("factor: [1e-5, 2]", "factor: {from: 1, to: 999999999}", r":11: groups.sizes.factor: .*more than 100,000"),
        ("[[3], [2, 5]]", "[2, 5]", r":11: groups.sizes.shape\[0\]: expected a list .*\[\[2, 3\], \[4, 5\]\]"),
        ("[[3], [2, 5]]", "[[-3]]", r":11: groups.sizes.shape\[0\]: a size cannot be -3"),
        ("[[3], [2, 5]]", "{use: vector_tail}", r":11: groups.sizes.shape.use: .*did you mean 'vector_tails'"),
        ("type: number", "type: numbr", r":5: attributes.factor.type: .*did you mean 'number'"),
        ("default: left", "default: up", r":6: attributes.side: unknown value 'up'"),
        (", default: 1e-5", "", None),
        ("correctly_rounded", "correctly_round", r":9: accuracy: .*did you mean 'correctly_rounded'"),
        ("accuracy: correctly_rounded\n", "", r":1: the key 'accuracy' is missing"),
        ("types: [F32]\n", "", r":1: the key 'types' is missing"),
        ("py:scaled", "py:scale", r":8: reference: .*did you mean 'scaled'"),
        ("inputs: [x]", "inputs: [x, y]", r":8: reference: the function does not fit"),
        ("operator: scaled", "operator: add", r":1: operator: 'add' is already defined"),
        ("correctly_rounded", "comparison", r":9: accuracy: this rule is for 2 inputs, not 1"),
        ("  sizes:", "\tsizes:", r":11: not valid YAML.*there is a tab here"),
        ("inputs: [x]", "inputs: [x", r":4: not valid YAML"),
        ("inputs: [x]", "inputs: !!python/object/apply:os.getcwd []", r":3: inputs: tags .* are not allowed"),
        ("inputs: [x]", "inputs: " + "[" * 99 + "]" * 99, r":3: inputs.*nested more than 32 deep"),
        ("inputs: [x]", "version: 2\ninputs: [x]", r":3: version: .*up to version 1, not 2"),
    ],
)
def test_a_mistake_names_its_file_line_and_key(load, old, new, message):
    text = SPEC.replace(old, new)
    if message is None:
        text, message = text.replace(", factor: [1e-5, 2]", ""), r":11: groups.sizes: 'factor' has no default"
    with pytest.raises(Mistake, match=r"scaled\.yaml" + message):
        load(text)


@pytest.mark.parametrize(
    ("body", "message"), [("return np.wher(x)", "raised NameError at .*slip.py:2"), ("x * factor", "returned nothing")]
)
def test_a_slip_in_a_reference_is_a_mistake_at_the_line_that_names_it(load, tmp_path, body, message):
    (tmp_path / "slip.py").write_text(f"def scaled(x, *, factor, side):\n    {body}\n")
    (group,) = select(load(SPEC.replace("scaled.py", "slip.py")), Selection(globs=("scaled",)))
    with pytest.raises(Mistake, match=f":8: reference: slip.py:scaled {message}"):
        build(group, group.rows[0], 0)


def test_another_encoding_is_named_as_the_cause(load):
    with pytest.raises(Mistake, match="save the file as UTF-8"):
        load(SPEC.encode("latin-1"))


def test_aliases_that_multiply_are_refused(load):
    levels = [f"l{n + 1}: &l{n + 1} [{', '.join([f'*l{n}'] * 10)}]" for n in range(9)]
    with pytest.raises(Mistake, match="more than 1,000,000 values"):
        load("\n".join(["l0: &l0 [1]", *levels]))


def test_a_case_that_cannot_be_built_is_a_mistake_at_its_group(load):
    specs = load("extends: add\ngroups:\n  mine: {a: [[2]], b: [[3]]}\n")
    (group,) = select(specs, Selection(globs=("add/F32/mine",)))
    with pytest.raises(Mistake, match=r"scaled\.yaml:3: groups.mine: add/F32/mine/a=2,b=3 cannot be built"):
        build(group, group.rows[0], 0)


def test_lint_finds_a_wrong_example_and_an_invalid_case_that_is_valid(load):
    specs = load(SPEC.replace("[6]", "[7]") + "invalid:\n  - {why: none, valid: {}, change: {factor: 4}}\n")
    first, second = lint.problems(specs, select(specs, Selection(globs=("scaled",))))
    assert first.endswith(":13: examples[0].out: the reference gives [6.0]")
    assert second.endswith("scaled/F32/invalid/none is a valid graph")


@pytest.mark.parametrize("sizes", [[3], [2, 2], [4, 3, 2, 5], [2] * 9, [6, 1, 6, 6]])
def test_a_pairwise_cover_has_every_pair_in_few_rows(sizes):
    rows = cover(sizes)
    for i, j in itertools.combinations(range(len(sizes)), 2):
        assert len({(row[i], row[j]) for row in rows}) == sizes[i] * sizes[j]
    assert len(rows) <= 3 * max(sizes) ** 2


@pytest.mark.parametrize(
    ("glob", "matches"),
    [("add", True), ("add/f32/", True), ("*/F32/*", True), ("*a=2x3*", True), ("ad", False), ("add/F3", False)],
)
def test_a_glob_matches_whole_parts(glob, matches):
    assert Globs([glob]).match("add/F32/broadcast/a=2x3,b=3") == matches


def test_a_selection_that_matches_nothing_says_why():
    with pytest.raises(Mistake, match="did you mean 'broadcast'"):
        ids(Catalogue(), "add/F32/brodcast")


def test_shards_part_the_selection_and_smoke_is_a_part_of_it():
    specs = Catalogue()
    shards = [ids(specs, "conv2d", shard=(index, 3)) for index in (1, 2, 3)]
    assert all(shards)
    assert sorted(itertools.chain(*shards)) == sorted(ids(specs, "conv2d"))
    assert set() < set(ids(specs, "conv2d", tier="smoke")) < set(ids(specs, "conv2d"))
