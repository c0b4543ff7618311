"""The quick part of `make proof`: the smoke tier alone."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from proof import alarms, faults, subjects

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")  # faulty kernels overflow on purpose


@pytest.fixture
def pool():
    with ThreadPoolExecutor(1) as pool:
        yield pool


def test_there_are_several_faults_of_every_kind():
    kinds = [each.kind for each in subjects.load("planted")]
    assert len(kinds) >= 150
    assert min(map(kinds.count, subjects.KINDS)) >= 5


def test_the_smoke_tier_catches_its_share_of_the_planted_faults(pool):
    assert faults.prove(pool, subjects.load("planted"), ["smoke"], verbose=False)


def test_the_smoke_tier_blames_no_legal_implementation():
    legal = subjects.load("legal")
    for operator in sorted({operator for each in legal for operator in each.operators}):
        _, failures, _ = alarms.alarms(operator, 1, {each.name for each in legal}, "smoke")
        assert failures == []
