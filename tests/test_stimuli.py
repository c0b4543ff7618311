"""Cases are the same on every machine, and hold what their groups promise."""

import hashlib

import numpy as np
import pytest

from opcert.case import plans
from opcert.case.assembly import build
from opcert.judge.trial import Trial
from opcert.run.messages import Action
from opcert.spec import catalogue
from opcert.spec.parameters import STIMULI
from opcert.spec.selection import Selection, select


def cases(glob, seed=0, tier="standard"):
    return [
        build(group, row, seed) for group in select(catalogue.load(), Selection(tier, (glob,))) for row in group.rows
    ]


def digest(built):
    state = hashlib.sha256()
    for case in built:
        state.update(
            repr([(each.name, each.shape, each.scale, each.zero_point) for each in case.graph.tensors]).encode()
        )
        for stimulus in case.stimuli:
            for values in stimulus.values.values():
                state.update(values.tobytes())
    return state.hexdigest()[:16]


@pytest.mark.parametrize(
    ("glob", "pinned"),
    [
        ("add/*/[lqsi]*", "c869c848e120dfe9"),
        ("conv2d/*/[aqsc][cupr]*", "ed1d1f709b1c2d0c"),
        ("softmax/*/[sqe]*", "ba67a6e8de0f8a88"),
        ("top_k/*/[dst][rpi]*", "d38d1fa00d982468"),
        ("roi_align/*/[cs]*", "34399b23d44a87a4"),
        ("exp/*/[eq]*", "4efb7cc24767bcc7"),
    ],
)
def test_data_depends_on_the_id_and_the_seed_alone(glob, pinned):
    assert digest(cases(glob)) == pinned


def test_another_seed_gives_other_data():
    assert digest(cases("add/F32/tails", 1)) != digest(cases("add/F32/tails"))


@pytest.mark.parametrize("name", [each for each in STIMULI if each != "every_sign"])
def test_each_plan_has_two_or_three_stimuli(name):
    assert len(plans.plan(name, "ordinary", integer=False, in_place=False)) in (2, 3)


@pytest.mark.parametrize("types", ["F16", "BF16"])
def test_every_bit_pattern_is_tried(types):
    (case,) = cases(f"exp/{types}/specials/*every_pattern")
    assert len(np.unique(case.stimuli[-1].values["x"].view(np.uint16))) == 1 << 16


def test_every_pair_of_codes_is_tried():
    (case,) = cases("mul/QASYMM8/every_pair")
    values = case.stimuli[-1].values
    assert len(np.unique(values["a"].astype(int) * 256 + values["b"])) == 1 << 16


def test_nan_and_infinity_keep_to_stimuli_of_their_own_but_for_a_mask():
    for case in cases("*", tier="smoke"):
        for stimulus in (each for each in case.stimuli if each.severity != "special"):
            wild = {name for name, each in stimulus.values.items() if not np.isfinite(each.astype(float)).all()}
            assert wild <= {"mask"}, case.id
            assert case.special or not wild, case.id


def test_one_workload_always_gets_new_data_and_then_new_buffers():
    for case in cases("*", tier="smoke"):
        schedule = Trial(case).schedule
        actions = [action for _, action in schedule]
        assert actions[actions.count(Action.COMPILE) - 1 :][:3] == [Action.COMPILE, Action.REFILL, Action.BIND], case.id
        assert {index for index, _ in schedule} == set(range(len(case.stimuli)))


def test_per_channel_scales_all_differ_and_span_a_hundredfold():
    (case,) = cases("conv2d/QASYMM8+QSYMM8_PER_CHANNEL/filter_tails/filters=17,kernel=1x1,*")
    scales = case.graph.nodes[0].inputs[1].scale
    assert len(set(scales)) == 17
    assert max(scales) / min(scales) == pytest.approx(100)


def test_exact_stimuli_leave_a_sum_no_tolerance():
    for case in cases("fully_connected/*F*/k_tails"):
        (interval,) = Trial(case).expected()[0]["out"]
        assert (interval.lo == interval.hi).all(), case.id


def test_the_standard_tier_keeps_to_small_tensors():
    sizes = [max(each.size for each in case.graph.tensors) for case in cases("*/F32")]
    assert np.mean(np.array(sizes) > 10_000) <= 0.02
