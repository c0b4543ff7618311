"""The shared accuracy rules, and the parts from which an operator's own bound is made."""

from opcert_reference.accuracy.elementwise import Comparison, CorrectlyRounded, Exact, Moved
from opcert_reference.accuracy.own import Own, PartlyMoved
from opcert_reference.accuracy.rule import Rule
from opcert_reference.accuracy.sums import Mean, Sum
from opcert_reference.accuracy.transcendental import Gated, Power, Transcendental

RULES: dict[str, type[Rule]] = {
    "moved": Moved,
    "exact": Exact,
    "comparison": Comparison,
    "correctly_rounded": CorrectlyRounded,
    "transcendental": Transcendental,
    "gated": Gated,
    "power": Power,
    "sum": Sum,
    "mean": Mean,
    "own": Own,
    "partly_moved": PartlyMoved,
}
