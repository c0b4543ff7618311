"""Who is blamed when the question about a whole group loses the backend, but no single case does."""

import pytest

from opcert import Kernels
from opcert.case.assembly import build
from opcert.judge.hearing import Hearing
from opcert.judge.trial import Trial
from opcert.run.link import InProcess
from opcert.run.process import Lost
from opcert.spec import catalogue
from opcert.spec.selection import Selection, select


@pytest.mark.parametrize(("loss", "first"), [("crash", "crash"), ("timeout", "pass")])
def test_a_crash_stands_on_the_first_case_and_a_slow_answer_is_forgiven(loss, first):
    class Overwhelmed(InProcess):
        def check(self, graphs, seconds):
            if len(graphs) > 1:
                raise Lost(loss, "it was lost", "")
            return super().check(graphs, seconds)

    backend = Kernels("acme")
    backend.op("add")(lambda a, b: a + b)
    (group,) = select(catalogue.load(), Selection(globs=("add/F32/tails/shape=[123]",)))
    trials = [Trial(build(group, row, 0)) for row in group.rows]
    findings = list(Hearing(Overwhelmed(backend), backend.description).findings(trials))
    assert [each.verdict for each in findings] == [first, "pass", "pass"]
    assert findings[0].only_after_earlier_cases == (loss == "crash")
