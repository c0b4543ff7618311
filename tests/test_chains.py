"""The shipped chains: how many they are, that each step of them counts, and their invalid graphs."""

import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from opcert import Backend, Description, Kernels, Unsupported
from opcert.judge import lint
from opcert.run import requests
from opcert.run.wire import Reader
from opcert.spec import catalogue
from opcert.spec.selection import Selection, select
from opcert.vocabulary.mistakes import Mistake
from proof import trying
from proof.planted.interpreter import Interpreter, Job

SPECS = catalogue.load()
CHAINS = [name for name in SPECS.names if name.startswith("chain_")]


class Rewriting(Interpreter):
    """Runs whatever `rewrite` makes of the list of nodes."""

    def __init__(self, rewrite):
        super().__init__()
        self.rewrite = rewrite

    def check(self, graph):
        pass

    def compile(self, graph):
        return Job(self, replace(graph, nodes=tuple(self.rewrite(list(graph.nodes)))))


def verdict(backend, trial):
    return next(trying.hearing(backend).findings([trial])).verdict


def carried(nodes, index):
    """The operand that comes down the chain."""
    return nodes[index - 1].outputs[0] if index else nodes[0].inputs[0]


def rewired(node, old, new, output):
    return replace(node, inputs=tuple(new if each == old else each for each in node.inputs), outputs=(output,))


def dropping(index):
    def rewrite(nodes):
        x = carried(nodes, index)
        nodes[index] = replace(nodes[index], op="maximum", inputs=(x, x), attrs={})
        return nodes

    return rewrite


def swapping(index):
    def rewrite(nodes):
        first, second = nodes[index : index + 2]
        x, (t,), (out,) = carried(nodes, index), first.outputs, second.outputs
        nodes[index : index + 2] = rewired(second, t, x, t), rewired(first, x, t, out)
        return nodes

    return rewrite


def test_the_manual_gives_each_chain_a_pattern():
    page = (Path(__file__).parent.parent / "docs/groups.md").read_text(encoding="utf-8")
    table = page.partition("## Chains")[2].partition("## Tiers")[0].partition("|---")[2]
    assert sorted(f"chain_{name}" for name in re.findall(r"`(\w+)`", table)) == sorted(CHAINS)


def test_there_are_enough_patterns_and_cases():
    groups = [each for each in select(SPECS, Selection(globs=("chain_*",))) if not each.invalid]
    assert len({(each.spec.name, each.signature.label) for each in groups}) >= 150
    assert sum(len(each.rows) for each in groups) >= 1500


@pytest.mark.parametrize("types", SPECS["chain_forty"].signatures)
def test_forty_steps_leave_a_bound_that_shows_any_one_dropped_or_swapped(types):
    (trial,) = trying.trials(*trying.groups(f"chain_forty/{types}/tails/shape=67"))
    assert len(trial.case.graph.nodes) == 40
    assert verdict(Rewriting(list), trial) == "pass"
    assert {verdict(Rewriting(dropping(index)), trial) for index in range(40)} == {"wrong"}
    assert {verdict(Rewriting(swapping(index)), trial) for index in range(39)} == {"wrong"}


def looseness(trial):
    """The last output's mean interval as a share of the results' range, in the stimulus where that is least."""
    name = trial.case.graph.nodes[-1].outputs[0].name
    ends = [(each[name][0].lo.astype(float), each[name][0].hi.astype(float)) for each in trial.expected()]
    return min(np.mean(hi - lo) / (np.ptp((lo + hi) / 2) or 1e-30) for lo, hi in ends if np.isfinite(hi - lo).all())


@pytest.mark.parametrize("chain", CHAINS)
def test_the_last_bound_is_narrow_beside_the_results(chain):
    """Intervals widen from node to node, and could end up accepting anything."""
    for types in SPECS[chain].signatures:
        firsts = [trying.trial(group, group.rows[0]) for group in trying.groups(f"{chain}/{types}")]
        assert np.median([looseness(each) for each in firsts]) < 1 / 32, types


def test_a_wrong_element_shows_the_operands_that_it_depends_on():
    (trial,) = trying.trials(*trying.groups("chain_diamond/F32/broadcast/c=2x3x5x8,keep=u"))
    for index, shown in ((1, ["x", "b"]), (2, ["x", "b", "c"])):

        def rewrite(nodes, index=index):
            nodes[index] = replace(nodes[index], op={"abs": "neg", "sub": "add"}[nodes[index].op])
            return nodes

        (finding,) = trying.hearing(Rewriting(rewrite)).findings([trial])
        assert [each.partition("=")[0] for each in finding.elements[0].inputs.split(", ")] == shown


class Claiming(Backend):
    description = Description("claiming", validates=True)

    def __init__(self, only=None):
        self.only = only

    def check(self, graph):
        if self.only and graph != self.only:
            raise Unsupported("another graph")

    def compile(self, graph):
        raise AssertionError("an invalid case is never compiled")


def invalid_trials():
    groups = select(SPECS, Selection(globs=("chain_reused_inputs/F32/invalid",)))
    return {each.case.id.rpartition("/")[2]: each for group in groups for each in trying.trials(group)}


def test_each_invalid_graph_has_its_one_flaw():
    graphs = {why: each.case.invalid for why, each in invalid_trials().items()}
    assert graphs["no_output"].outputs == []
    assert graphs["temporary_bound_as_an_input"].nodes[0].outputs[0].role == "input"
    assert graphs["temporary_that_no_node_computes"].nodes[0].inputs[0].role == "temporary"
    first, second, _ = graphs["cycle"].nodes
    assert (first.inputs[0], second.inputs[0]) == (second.outputs[0], first.outputs[0])


def test_an_invalid_graph_crosses_the_wire_and_must_be_refused():
    for trial in invalid_trials().values():
        assert requests.read_check(Reader(requests.write_check([trial.case.invalid]))) == [trial.case.invalid]
        assert verdict(Claiming(), trial) == "accepted_invalid"
        assert verdict(Claiming(only=trial.case.graph), trial) == "rejected"


def test_a_backend_of_kernels_refuses_them_unasked():
    backend = Kernels("functions", validates=True)
    for op in ("add", "mul", "sub"):
        backend.op(op)(lambda a, b: a)
    assert {verdict(backend, each) for each in invalid_trials().values()} == {"rejected"}


CHAIN = """\
operator: chain_mine
inputs: [x]
nodes:
  - {op: relu, inputs: [x], output: t}
  - {op: transpose, inputs: [t], output: out}
types: [F32]
defaults: {shape: [3, 3], out.permutation: [1, 0]}
groups:
  plain: {}
invalid:
  - {why: mine, valid: {}, change: %s}
"""


def linted(folder, change):
    (folder / "mine.yaml").write_text(CHAIN % change)
    specs = catalogue.Catalogue([folder])
    return list(lint.problems(specs, select(specs, Selection(globs=("chain_mine",)))))


@pytest.mark.parametrize(
    ("change", "valid"),
    [
        ("{roles: {t: output}}", True),
        ("{reads: {out: [x]}}", True),
        ("{out.permutation: [0, 1]}", True),
        ("{out.permutation: [0, 0]}", False),
        ("{roles: {x: output}}", False),
        ("{reads: {t: [out]}}", False),
    ],
)
def test_lint_tells_whether_a_change_makes_a_chain_invalid(tmp_path, change, valid):
    assert ["is a valid graph" in each for each in linted(tmp_path, change)] == [True] * valid


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("{roles: {t: inptu}}", "unknown role 'inptu'"),
        ("{roles: {y: input}}", "unknown tensor 'y'"),
        ("{reads: {x: [t]}}", "unknown node 'x'"),
        ("{reads: {t: [y]}}", "unknown tensor 'y'"),
    ],
)
def test_a_mistake_in_a_change_is_reported_at_its_line(tmp_path, change, message):
    with pytest.raises(Mistake, match=rf"mine\.yaml:11: .*{message}"):
        linted(tmp_path, change)
