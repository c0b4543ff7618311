"""The reference's transcendentals against mpmath, at 100 bits."""

import evidence_page
import mpmath
import numpy as np
import pytest
from spec_samples import samples

_ULPS = 8
_ELEMENTS = 1500


def _each(function):
    return np.frompyfunc(function, 1, 1)


def _softmax(x, axis, beta):
    powers = _each(mpmath.exp)(x * beta)
    return powers / powers.sum(axis, keepdims=True)


# For each operator: mpmath's functions, the formula on an array of mpf, and the groups whose cases it gets.
FORMULAS = {
    "exp": ("exp", _each(mpmath.exp), ("limits", "every_value")),
    "sigmoid": ("sigmoid", _each(mpmath.sigmoid), ("limits", "every_value")),
    "rsqrt": ("sqrt", _each(lambda x: 1 / mpmath.sqrt(x)), ("limits", "every_value")),
    "softmax": ("exp", _softmax, ("axes", "beta", "shifted")),
}


@pytest.mark.parametrize("operator", FORMULAS)
def test_the_reference_is_good_to_a_few_ulps_of_float64(operator):
    _, formula, groups = FORMULAS[operator]
    count = 0
    for sample in samples(
        operator, lambda group: group.rows if group.name in groups and "F" in group.signature.label else ()
    ):
        (x,), seen, attrs = sample.operands(), sample.unrounded(), sample.node.attrs
        if not attrs:
            x, seen = (each[:: -(-x.size // _ELEMENTS)] for each in (x, seen))
        with mpmath.workprec(100):
            expected = formula(_each(mpmath.mpf)(x), **attrs).astype(np.float64)
        # exp magnifies the rounding of beta * x by the size of its argument.
        ulps = _ULPS + (np.abs(x).max() if attrs else 0)
        np.testing.assert_allclose(seen, expected, ulps * 2.0**-52, np.finfo(np.float64).tiny, err_msg=sample.id)
        count += x.size
    assert count > _ELEMENTS


def test_the_page_lists_these_functions():
    assert evidence_page.column("mpmath") == {operator: name for operator, (name, *_) in FORMULAS.items()}
