"""The rules by which `Kernels` claims cases and calls functions."""

import numpy as np
import pytest

from opcert import GraphBuilder, Kernels, Unsupported, evaluate
from opcert.case.assembly import build
from opcert.judge.hearing import Hearing
from opcert.judge.trial import Trial
from opcert.run.link import InProcess
from opcert.spec import catalogue
from opcert.spec.selection import Selection, select
from opcert.vocabulary.mistakes import Mistake


@pytest.fixture
def backend():
    return Kernels("acme")


def findings(backend, glob):
    groups = select(catalogue.load(), Selection(globs=(glob,)))
    trials = [Trial(build(group, row, 0)) for group in groups for row in group.rows]
    return list(Hearing(InProcess(backend), backend.description).findings(trials))


def verdicts(backend, glob):
    return {each.verdict for each in findings(backend, glob)}


def reference(*arrays, node):
    return evaluate(node, *arrays)


def test_without_types_every_signature_is_claimed(backend):
    backend.op("add")(reference)
    assert verdicts(backend, "add/*/tails/shape=3") == {"pass"}


def test_types_and_when_narrow_the_claim(backend):
    backend.op("add", types=["F32", "QASYMM8*"], when=lambda node: node.outputs[0].shape != (4,))(reference)
    assert verdicts(backend, "add/F32/tails/shape=3") == verdicts(backend, "add/QASYMM8*/tails/shape=3") == {"pass"}
    assert verdicts(backend, "add/F16/tails/shape=3") == verdicts(backend, "add/F32/tails/shape=4") == {"unsupported"}


def test_the_first_function_that_takes_a_node_runs_it(backend):
    backend.op("add", when=lambda node: node.outputs[0].shape == (3,))(lambda a, b: a - b)
    backend.op("add")(lambda a, b: a + b)
    assert [each.verdict for each in findings(backend, "add/F32/tails/shape=[34]")] == ["wrong", "pass"]


@pytest.mark.parametrize(
    ("function", "verdict", "reason"),
    [
        (lambda a, b: (a + b).astype(np.float64), "wrong", "has the type float64, not float32"),
        (lambda a, b: (a + b)[:1], "wrong", "has the shape [1], not [3]"),
        (lambda a, b: (a + b)[None], "wrong", "has the shape [1, 3], not [3]"),
        (lambda a, b: (a + b).tolist(), "error", "returned list, not a NumPy array"),
        (lambda a, b: None, "error", "returned NoneType"),
        (lambda a, b: np.add(a, b, out=a), "memory", "changed its input a"),
        (lambda a, b, *, out: a + b, "memory", "left unwritten"),
        (lambda a: a, "error", "It is passed the inputs (a, b)"),
        (lambda a, b, *, activaton: a + b, "error", "keywords that it names: overflow, activation, node, out"),
    ],
)
def test_nothing_is_cast_broadcast_or_guessed(backend, function, verdict, reason):
    backend.op("add")(function)
    (finding,) = findings(backend, "add/F32/tails/shape=3")
    assert finding.verdict == verdict
    assert reason in finding.reason


def test_a_numpy_scalar_serves_as_an_array_without_axes(backend):
    backend.op("add")(lambda a, b: a + b)
    assert verdicts(backend, "add/F32/*/a=scalar,b=scalar*") == {"pass"}


def test_inputs_come_in_their_storage_type_and_an_absent_one_is_none(backend):
    seen = set()

    @backend.op("fully_connected")
    def fully_connected(x, weights, bias, *, node):
        seen.add((x.dtype.name, None if bias is None else bias.dtype.name))
        return evaluate(node, x, weights, bias)

    assert verdicts(backend, "fully_connected/QASYMM8/shapes") == {"pass"}
    assert seen == {("uint8", "int32"), ("uint8", None)}


def test_an_attribute_away_from_its_default_needs_a_keyword(backend):
    @backend.op("add")
    def add(a, b, overflow):
        exact = a.astype(np.int64) + b
        return (exact.clip(0, 255) if overflow == "saturate" else exact).astype(np.uint8)

    assert verdicts(backend, "add/U8/saturate/*shape=19") == verdicts(backend, "add/U8/tails/shape=19") == {"pass"}
    (finding,) = findings(backend, "add/F32/activation/activation=relu,shape=67")
    assert (finding.verdict, finding.reason) == ("unsupported", "add does not handle activation=relu")


def test_an_input_may_be_called_like_an_attribute(backend):
    backend.op("add")(lambda activation, residual: activation + residual)
    assert verdicts(backend, "add/F32/tails/shape=3") == {"pass"}
    assert verdicts(backend, "add/F32/activation") == {"unsupported"}


def test_the_keyword_node_takes_every_attribute_and_describes_the_tensors(backend):
    nodes = []
    backend.op("add")(lambda a, b, node: nodes.append(node) or evaluate(node, a, b))
    assert verdicts(backend, "add/QASYMM8/activation/activation=relu,shape=67") == {"pass"}
    assert (nodes[0].op, nodes[0].attrs) == ("add", {"activation": "relu", "overflow": "wrap"})
    for tensor in (*nodes[0].inputs, *nodes[0].outputs):
        assert (tensor.shape, tensor.dtype.name) == ((67,), "QASYMM8")
        assert tensor.scale > 0
        assert tensor.zero_point in range(256)


@pytest.mark.parametrize("group", ["in_place", "strides"])
def test_the_keyword_out_claims_in_place_and_strided_cases(backend, group):
    backend.op("add")(lambda a, b: a + b)
    assert verdicts(backend, f"add/F32/{group}") == {"unsupported"}
    backend.op("add")(lambda a, b, *, out: np.add(a, b, out=out))
    assert {(each.verdict, each.unobserved) for each in findings(backend, f"add/F32/{group}")} == {("pass", False)}


def test_out_is_the_engines_own_buffer(backend):
    @backend.op("add")
    def add(a, b, *, out):
        out[...] = a
        out += b

    assert verdicts(backend, "add/F32/in_place/alias=a,shape=19") == {"pass"}
    assert verdicts(backend, "add/F32/in_place/alias=b,shape=19") == {"wrong"}


def test_a_chain_is_claimed_when_all_its_nodes_are(backend):
    backend.op("add")(reference)
    assert {each.reason for each in findings(backend, "chain_mul_add/F32")} == {"no kernel for mul"}
    backend.op("mul")(reference)
    assert verdicts(backend, "chain_mul_add/F32") - {"unsupported"} == {"pass"}


def test_a_built_graph_has_inferred_outputs_and_can_be_checked(backend):
    builder = GraphBuilder()
    total = builder.op("add", [builder.input("a", [2, 1], "F16"), builder.constant("b", [1, 2, 3], "F16")])
    assert (total.shape, total.dtype.name) == ((2, 3), "F16")
    with pytest.raises(Unsupported, match="no kernel for add"):
        backend.check(builder.build(total))


@pytest.mark.parametrize(
    ("slip", "message"),
    [
        (lambda backend: backend.op("add", types=["FP32"]), "unknown type 'FP32'; did you mean 'F32'"),
        (lambda backend: backend.op("add", types=[np.float32]), "unknown type .*float32"),
        (lambda backend: backend.op(reference), "name the operator"),
        (lambda _: Kernels("acme", allowances={"fastmath": ["*"]}), "did you mean 'fast_math'"),
    ],
)
def test_a_slip_in_registering_is_explained(backend, slip, message):
    with pytest.raises(Mistake, match=message):
        slip(backend)


def test_evaluate_knows_a_users_operator_in_the_child(desk):
    lines = [
        "import opcert",
        "backend = opcert.Kernels('oracle')",
        "backend.op('plus')(lambda a, b, *, node: opcert.evaluate(node, a, b))",
    ]
    desk.write("oracle.py", "\n".join(lines))
    run = desk.run("opcert run --backend oracle.py:backend --specs specs --select plus/F32/values")
    assert (run.status, set(run.verdicts.values())) == (0, {"pass"})
    assert "warning" not in run.output
