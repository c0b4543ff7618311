"""The judge, against the faults that other test suites have had, and on its allowances."""

import numpy as np
import pytest

from opcert import Kernels, evaluate
from proof import trying


def findings(glob, function, allowances=()):
    backend = Kernels("tried")
    backend.op(glob.split("/")[0])(function)
    with np.errstate(all="ignore"):
        hearing = trying.hearing(backend, allowances)
        return [each for group in trying.groups(glob) for each in hearing.findings(trying.trials(group))]


def verdicts(glob, function, allowances=()):
    return {each.verdict for each in findings(glob, function, allowances)}


def spoiled(change):
    return lambda *arrays, node: change(evaluate(node, *arrays))


def test_the_reference_passes():
    assert verdicts("add/F32/tails", spoiled(lambda right: right)) == {"pass"}


@pytest.mark.parametrize(
    ("glob", "change"),
    [
        ("add/F32/tails/shape=67", lambda y: np.where(y < 0, np.nextafter(y, np.float32(0)), y)),
        ("exp/F32/tails/shape=67", lambda y: np.where(y > 1, np.float32(np.inf), y)),
        ("exp/F32/tails/shape=67", lambda y: y * np.float32(1 + 2**-14)),
        ("fill/S32/value/value=1", lambda y: y - 1),
        ("equal/F32/tails/shape=67", lambda y: (y.view(np.uint8) * 255).view(bool)),
        ("relu/F32/specials/shape=19,stimuli=nan", np.nan_to_num),
        ("transpose/F16/limits/stimuli=extremes", lambda y: np.where(np.abs(y) < 6e-5, np.float16(0), y)),
    ],
    ids=["one ULP below zero", "infinity", "14 bits", "fill off by one", "true as 255", "NaN lost", "flushed move"],
)
def test_a_small_error_is_wrong(glob, change):
    assert verdicts(glob, spoiled(change)) == {"wrong"}


def test_one_wrong_element_in_65537_is_enough_and_is_shown():
    def last_is_off(y):
        y[-1] += 1
        return y

    (finding,) = findings("add/S32/large/shape=65537", spoiled(last_is_off))
    assert (finding.verdict, finding.inputs) == ("wrong", "ordinary")
    (element,) = finding.elements
    assert element.index == (65536,)
    assert int(element.seen) == int(element.accepted) + 1


def test_a_declined_case_is_no_pass():
    assert verdicts("add/F32/activation", lambda a, b: a + b) == {"unsupported"}


def test_the_sign_of_zero_and_flushing_are_free():
    assert verdicts("mul/F16/limits", spoiled(lambda y: np.where(np.abs(y) < 2.0**-14, np.float16(-0.0), y))) == {
        "pass"
    }


def test_a_failure_names_the_mildest_inputs_that_show_it():
    assert {each.inputs for each in findings("maximum/F32/specials/*=19,stimuli=nan", np.fmax.__call__)} == {"special"}
    assert {each.inputs for each in findings("maximum/F32/specials/*=19,stimuli=nan", lambda a, b: a + b)} == {
        "ordinary"
    }


def truncating(x, *, node):
    (out,) = node.outputs
    return np.clip(np.floor(x / out.scale) + out.zero_point, 0, 255).astype(np.uint8)


def test_an_allowance_is_hinted_at_then_recorded_and_only_where_it_is_needed():
    glob = "quantize/F32-to-QASYMM8/tails/shape=67"
    (refused,) = findings(glob, truncating)
    assert (refused.verdict, refused.would_pass_with) == ("wrong", ("one_step",))
    (allowed,) = findings(glob, truncating, ["one_step", "fast_math"])
    assert (allowed.verdict, allowed.allowances) == ("pass", ("one_step",))
    (exact,) = findings(glob, spoiled(lambda right: right), ["one_step"])
    assert (exact.verdict, exact.allowances) == ("pass", ())


def test_one_step_does_not_excuse_a_copy():
    assert verdicts("transpose/QASYMM8/tiles/*=8x8", spoiled(lambda y: y ^ 1), ["one_step"]) == {"wrong"}


def test_finite_only_leaves_special_cases_unsupported():
    assert verdicts("relu/F32/specials", spoiled(lambda right: right), ["finite_only"]) == {"unsupported"}


def test_a_pass_by_a_bound_that_refuses_nothing_is_no_pass():
    glob = "reduce_mean/F16/large/length=65537,*"
    assert verdicts(glob, spoiled(lambda y: y + np.float16(1)), ["narrow_accumulator"]) <= {"wrong", "unsupported"}
