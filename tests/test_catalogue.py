"""Every shipped spec: it agrees with the reference, and each of its cases is able to fail."""

import re
from pathlib import Path

import pytest

from opcert.judge import lint
from opcert.spec import catalogue, manual, smoke
from opcert.spec.selection import Selection, select
from opcert.vocabulary.ids import Globs
from proof import idleness
from proof.trying import groups

SPECS = catalogue.load()
DOCS = Path(__file__).parent.parent / "docs"

# The cases whose point is the lazy answer.
SAME_OPERANDS = ["*same=true*", "*alias=both*"]
IDEMPOTENT = ("maximum", "minimum", "logical_and", "logical_or", "bitwise_and", "bitwise_or")
CANCELLING = ("sub", "squared_difference", "greater", "less", "not_equal", "bitwise_xor")
EMPTY_SUMS = [
    *("reduce_sum*/*/empty_axis", "reduce_max/U8/empty_axis", "reduce_max/BOOL/empty_axis", "cumsum/*/one_element"),
    *("matmul*/*k=0", "gemm/*/factors/c=none,k=0", "attention/*/masked_rows/keys=0*"),
]
ON_PURPOSE = {
    "zeros": [
        *(f"{op}/{each}" for op in CANCELLING for each in SAME_OPERANDS),
        *(f"{op}/*shape=1,stimuli=nan" for op in ("greater", "less")),
        *EMPTY_SUMS,
        "fill/*value=0",
        "*/shortcuts/*rest=0*",
        "log_softmax/*/tails/length=1,*",
        "rank/*/ranks/shape=scalar",
        "arg_m??/*/tails/length=1,*",
    ],
    "a copy": [
        *(f"{op}/{each}" for op in IDEMPOTENT for each in SAME_OPERANDS),
        "*/shortcuts/*rest=[01]*",
        "quantize/Q*quantization=shared*",
        "chain_cast_cast/F32-to-F16-to-F32",
        "abs/U8",
    ],
    "an element left in place": [
        *(f"{op}/*alias=both*" for op in IDEMPOTENT),
        "abs/U8/in_place",
        "scatter_nd/*alias=x*",
        "cumsum/*/in_place/*exclusive=false*",
    ],
}
SAME_AS_DEFAULT = Globs(
    [
        # Another name for the default axis.
        *(f"{op}/*/axis=3" for op in ("softmax", "log_softmax", "l2_norm", "arg_m??", "cumsum", "top_k")),
        *(f"{op}/*/axis=2" for op in ("layer_norm", "rms_norm", "channel_shuffle")),
        *(f"{op}/*/axis=-3" for op in ("gather", "split")),
        *(f"{op}/*/axis=-4" for op in ("concat", "stack", "unstack")),
        # The default leaves undefined just what the value defines.
        *("*/U8+U8-to-S16/overflow=saturate", "cast/*/saturate=True", "*/*/negative_indices=True"),
        # The two forms differ by under 5e-4, which only F32 and QSYMM16 resolve.
        *("gelu/*F16/approximate=True", "gelu/QASYMM8*/approximate=True"),
    ]
)


@pytest.mark.parametrize("operator", SPECS.names)
def test_examples_hold_invalid_cases_are_invalid_and_the_reference_passes(operator):
    chosen = select(SPECS, Selection("smoke", (operator,)))
    chosen += [each for each in select(SPECS, Selection(globs=(operator,))) if each.invalid]
    assert list(lint.problems(SPECS, chosen)) == []
    assert SPECS[operator].is_chain or (SPECS[operator].file.examples and SPECS[operator].file.invalid)


@pytest.mark.parametrize("operator", SPECS.names)
def test_no_case_passes_a_lazy_answer_unless_that_is_its_point(operator):
    idle, untold = idleness.survey(operator, "standard")
    excused = {answer: Globs(globs) for answer, globs in ON_PURPOSE.items()}
    assert [(case, why) for case, why in idle if why != "an identity" and not excused[why].match(case)] == []
    # Degenerate sizes are worth trying, but must stay a small part.
    identities, total = sum(why == "an identity" for _, why in idle), sum(len(each.rows) for each in groups(operator))
    assert operator in ("constant", "copy") or identities <= total / 6
    assert [each for each in untold if not SAME_AS_DEFAULT.match(each)] == []


def test_files_are_named_after_their_operators():
    assert [SPECS[name].name for name in SPECS.names] == SPECS.names


def test_every_group_is_there_for_a_kind_of_fault():
    table = (DOCS / "groups.md").read_text(encoding="utf-8").partition("## Chains")[0].partition("|---")[2]
    groups = {name for operator in SPECS.names for name in SPECS.rows(operator)}
    assert sorted(re.findall(r"`(\w+)`", table)) == sorted(groups)


def test_the_cases_that_are_named_for_the_smoke_tier_exist():
    chosen = [each for group in select(SPECS, Selection("smoke")) for each in group.ids]
    assert set(SPECS.sets.named(smoke.NAMED)) <= set(chosen), "run `make smoke`"
    assert len(chosen) < 2500


def test_the_operator_reference_is_up_to_date():
    written = (DOCS / "operators.md").read_text(encoding="utf-8")
    assert written == manual.manual(SPECS), "run `make docs`"
