"""In a chain an operand is an interval, and an elementwise bound must hold the result for every member of it."""

import numpy as np
import pytest

from opcert.spec import catalogue, parameters
from opcert_reference.formats import BF16, F32, Integer
from opcert_reference.interval import Interval, accepted
from opcert_reference.operator import Use
from proof import trying

SPECS = catalogue.load()
FAMILIES = ("arithmetic", "logic", "unary", "activation")
FORMATS = {"F32": F32, "BF16": BF16, "S16": Integer(-(2**15), 2**15 - 1)}
CASES = [
    (name, label)
    for name in SPECS.names
    if SPECS[name].written.place.file.parent.name in FAMILIES and SPECS[name].elementwise
    for label in FORMATS.keys() & SPECS[name].signatures.keys()
]


def interval_and_member(random, fmt, size=20_000):
    """Wide and narrow ones; the members are often whole, where powers and floors jump."""
    if isinstance(fmt, Integer):
        member = random.choice([-1, 1], size) * random.integers(1, 12, size)
        below, above = np.minimum(random.integers(0, 4, (2, size)), np.abs(member) - 1)
        return Interval(member - below, member + above), member
    member = fmt.encode(random.normal(size=size) * 4)
    member = np.where(random.random(size) < 0.3, np.rint(member), member)
    below, above = random.random((2, size)) * 10.0 ** random.integers(-3, 2, size)
    return Interval(member - below, member + above), member


@np.errstate(all="ignore")
@pytest.mark.parametrize(("name", "label"), sorted(CASES))
def test_a_bound_holds_the_result_for_any_members(name, label):
    spec, random = SPECS[name], np.random.default_rng(0)
    formats = [Integer(0, 1) if each.type else FORMATS[label] for each in spec.file.inputs.values()]
    operands, members = map(list, zip(*(interval_and_member(random, each) for each in formats), strict=True))
    if name == "select":
        members[0] = members[0] % 2
        operands[0] = Interval(members[0] * (members[1] > 0), members[0] | (members[2] > 0))
    attrs = {key: parameters.as_passed(spec.defaults[key]) for key in spec.attributes}
    use = Use(formats, Integer(0, 1) if spec.output_at(0)[1].type else FORMATS[label], attrs)
    result = spec.operator.store(use, spec.operator.reals(use, members)[0])
    assert accepted(spec.operator.bounds(use, operands).stored, result).all()


@pytest.mark.parametrize("label", ["S32", "S64"])
def test_integer_powers_stay_in_range_beside_a_constant_that_stimuli_share(label):
    (group,) = (each for each in trying.groups("pow") if (each.signature.label, each.name) == (label, "constant"))
    for trial in trying.trials(group):
        for stimulus in trial.case.stimuli:
            a, b = stimulus.values["a"], stimulus.values["b"]
            assert np.all(abs(a.astype(object)) ** b.astype(object) <= np.iinfo(a.dtype).max), trial.case.id
