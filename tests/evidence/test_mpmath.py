"""The reference's transcendentals against mpmath, at 100 bits."""

import mpmath
import numpy as np
import pytest
from families import merged
from mpmath_formulas import each
from spec_samples import samples

_FORMULAS = merged("mpmath_formulas", "FORMULAS")
_ULPS = 8
_ELEMENTS = 1500


@pytest.mark.parametrize("operator", _FORMULAS)
def test_the_reference_is_good_to_a_few_ulps_of_float64(operator):
    formula = _FORMULAS[operator]
    count = 0
    for sample in samples(
        operator, lambda group: group.rows if group.name in formula.groups and "F" in group.signature.label else ()
    ):
        operands, (seen,) = sample.operands(), sample.unrounded
        attrs = {name: value for name, value in sample.node.attrs.items() if name not in ("activation", "overflow")}
        if formula.elementwise:
            step = -(-seen.size // _ELEMENTS)
            seen, *operands = (array.ravel()[::step] for array in np.broadcast_arrays(seen, *operands))
        with mpmath.workprec(100):
            expected = formula.compute(*map(each(mpmath.mpf), operands), **attrs).astype(np.float64)
        ulps = _ULPS + formula.extra_ulps(*operands, **attrs)
        close = np.isclose(seen, expected, ulps * 2.0**-52, np.finfo(np.float64).tiny, equal_nan=True)
        assert close.all(), f"{sample.id}: {seen[~close][0]!r} should be {expected[~close][0]!r}"
        count += seen.size
    assert count > _ELEMENTS
