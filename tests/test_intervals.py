"""Seeded properties of the interval arithmetic, the rounding and the broadcasting."""

import itertools
from fractions import Fraction

import ml_dtypes
import numpy as np
import pytest

from opcert import GraphBuilder, evaluate
from opcert_reference.accuracy import storing
from opcert_reference.formats import BF16, F16, F32, Float, Integer, Quantized
from opcert_reference.interval import Interval, accepted, corners, hull

ODD_VALUES = np.array([0.0, -0.0, np.inf, -np.inf, 1e-300, -1e300])


@pytest.fixture(params=range(5))
def random(request):
    with np.errstate(all="ignore"):
        yield np.random.default_rng(request.param)


def interval_and_member(random, size=2000):
    values = random.normal(size=(3, size)) * 10.0 ** random.integers(-3, 4, (3, size))
    values = np.sort(np.where(random.random((3, size)) < 0.15, random.choice(ODD_VALUES, (3, size)), values), axis=0)
    return Interval(values[0], values[2]), values[random.integers(0, 3, size), np.arange(size)]


@pytest.mark.parametrize("f", [np.add, np.subtract, np.multiply, np.divide, np.maximum, np.minimum])
def test_corners_hold_the_result_for_any_members(random, f):
    (a, x), (b, y) = interval_and_member(random), interval_and_member(random)
    assert corners(f, a, b).accepts(f(x, y)).all()


def test_corners_of_points_are_the_point(random):
    x, y = random.normal(size=(2, 100))
    result = corners(np.multiply, Interval.point(x), Interval.point(y))
    assert result.accepts(x * y).all()
    assert not result.accepts(np.nextafter(x * y, np.inf)).any()


def test_a_hull_and_a_widening_keep_their_members(random):
    (a, x), (b, y) = interval_and_member(random), interval_and_member(random)
    for wider in (hull([a, b]), hull([a, b]).widen(np.abs(y)), hull([a, b]).widen_by(0.1)):
        assert (wider.accepts(x) & wider.accepts(y)).all()
        assert not wider.accepts(np.full_like(x, np.nan)).any()


def test_no_error_turns_an_infinity_or_a_nan_into_a_number():
    with np.errstate(all="ignore"):
        result = Interval.point(np.array([np.inf, -np.inf, np.nan])).widen(np.inf)
    assert not result.accepts(np.array([1e308, -1e308, 0])).any()
    assert result.accepts(np.array([np.inf, -np.inf, np.nan])).all()


def test_flushing_is_a_union_and_not_a_hull():
    union = Interval.point(np.array([F16.tiny / 2, F16.tiny])).flushed(F16)
    assert accepted(union, np.zeros(2)).tolist() == [True, False]
    assert not accepted(union, np.full(2, F16.tiny / 4)).any()


@pytest.mark.parametrize(("fmt", "dtype"), [(BF16, ml_dtypes.bfloat16), (Float(11, 15), np.float16)])
def test_rounding_agrees_with_numpy_and_ml_dtypes(random, fmt, dtype):
    words = random.integers(0, 1 << 32, 200_000) >> (cleared := random.integers(0, 20, 200_000)) << cleared
    values = words.astype(np.uint32).view(np.float32)
    np.testing.assert_array_equal(fmt.encode(values.astype(float)), values.astype(dtype).astype(float))


@pytest.mark.parametrize(("fmt", "dtype"), [(F32, np.float32), (F16, np.float16)])
def test_an_ulp_is_the_distance_to_the_next_number(random, fmt, dtype):
    values = np.abs(random.normal(size=5000) * 2.0 ** random.integers(-30, 12, 5000)).astype(dtype)
    np.testing.assert_array_equal(fmt.ulp(values.astype(float)), np.spacing(values))


@pytest.mark.parametrize("dtype", [np.uint8, np.int16, np.int32])
def test_integers_wrap_as_numpy_does(random, dtype):
    values, limits = random.integers(-(1 << 62), 1 << 62, 1000), np.iinfo(dtype)
    np.testing.assert_array_equal(Integer(limits.min, limits.max).encode(values), values.astype(dtype))


def test_codes_are_those_within_half_a_step_and_a_thirty_second(random):
    out, real = Quantized(0, 255, 0.037, 101), random.uniform(-5, 7, 300)
    codes = storing.as_codes(Interval.point(real), out, [0.75], one_step=False)
    for value, lo, hi in zip(real, codes.lo, codes.hi, strict=True):
        z = Fraction(value) / Fraction(out.scale) + out.zero_point
        near = {min(max(code, 0), 255) for code in range(-50, 320) if abs(code - z) <= Fraction(17, 32)}
        assert (lo, hi) == (min(near), max(near))


def test_broadcasting_reads_the_element_that_the_rule_names(random):
    for _ in range(40):
        full = random.integers(1, 4, random.integers(0, 6))
        shapes = [np.where(random.random(len(full)) < 0.4, 1, full)[random.integers(0, len(full) + 1) :] for _ in "ab"]
        a, b = (random.integers(-99, 99, shape).astype(np.int32) for shape in shapes)
        builder = GraphBuilder()
        out = builder.op("sub", [builder.input("a", a.shape, "S32"), builder.input("b", b.shape, "S32")])
        result = evaluate(builder.build(out).nodes[0], a, b)
        assert result.shape == out.shape
        for index in itertools.product(*map(range, out.shape)):
            x, y = (
                each[tuple(i % n for i, n in zip(index[::-1], each.shape[::-1], strict=False))[::-1]] for each in (a, b)
            )
            assert result[index] == x - y
