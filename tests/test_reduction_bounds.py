"""Searches and products, on operands that are intervals, against every choice of values inside them."""

import itertools

import numpy as np
import pytest

from opcert.spec import catalogue
from opcert_reference.formats import F32, Integer
from opcert_reference.interval import Interval, accepted
from opcert_reference.operator import Use

INDEX = Integer(-(2**31), 2**31 - 1)
LENGTH = 4


def boxes(nan):
    """Rows of short intervals that often touch, and all the rows of whole numbers inside each."""
    random = np.random.default_rng(0)
    for _ in range(60):
        lo = random.integers(-2, 3, LENGTH).astype(float)
        hi, maybe_nan = lo + random.integers(0, 3, LENGTH), random.random(LENGTH) < 0.3 * nan
        choices = [[*np.arange(a, b + 1), *[np.nan] * int(c)] for a, b, c in zip(lo, hi, maybe_nan, strict=True)]
        yield Interval(lo, hi, maybe_nan if nan else None), map(np.array, itertools.product(*choices))


def answers(op, out, attrs, box, rows, index=0):
    """The union that the bound gives, and the results of the rows."""
    operator, use = catalogue.load()[op].operator, Use([F32], out, attrs, index)
    with np.errstate(all="ignore"):
        return operator.bounds(use, [box]).stored, [operator.reals(use, [row])[index] for row in rows]


@pytest.mark.parametrize("nan", [False, True])
@pytest.mark.parametrize("last", [False, True])
@pytest.mark.parametrize("op", ["arg_max", "arg_min"])
def test_an_index_is_accepted_exactly_if_it_can_win(op, last, nan):
    for box, rows in boxes(nan):
        union, results = answers(op, INDEX, {"axis": 0, "keep_dims": False, "last": last}, box, rows)
        assert {i for i in range(-1, LENGTH + 1) if accepted(union, np.array(i))} == set(map(int, results)), box


@pytest.mark.parametrize("nan", [False, True])
@pytest.mark.parametrize(
    ("op", "out", "attrs", "index"),
    [
        *(
            ("top_k", (F32, INDEX)[i], {"k": 3, "axis": 0, "largest": each}, i)
            for i in (0, 1)
            for each in (False, True)
        ),
        *(
            (f"reduce_{name}", F32, {"axes": (0,), "keep_dims": True}, 0)
            for name in ("max", "min", "prod", "sum_square")
        ),
    ],
)
def test_every_result_from_inside_the_intervals_is_accepted(op, out, attrs, index, nan):
    for box, rows in boxes(nan):
        union, results = answers(op, out, attrs, box, rows, index)
        assert accepted(union, np.stack(results)).all(), box
        assert not accepted(union, np.full(results[0].shape, -1000)).any(), box


def test_top_k_accepts_the_tied_indices_and_none_between_them():
    row = Interval.point(np.array([5.0, 1, 5, 5, 7, 0]))
    union, _ = answers("top_k", INDEX, {"k": 2, "axis": 0, "largest": True}, row, [], index=1)
    allowed = accepted(union, np.arange(6)[:, None])
    assert [np.flatnonzero(each).tolist() for each in allowed.T] == [[4], [0, 2, 3]]
