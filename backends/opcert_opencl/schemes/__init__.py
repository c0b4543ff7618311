"""Laying a draft's work out for a variant. A scheme's module gives its template's parameters their values."""

from dataclasses import replace

from opcert_opencl.draft import Draft
from opcert_opencl.schemes import product, runs, team, window
from opcert_opencl.variants import PLAIN, Variant


def can_run(variant: Variant, draft: Draft) -> bool:
    """For any variant but the plain one, which runs every draft."""
    if variant is PLAIN or variant.scheme != draft.operator.scheme:
        return False
    match variant.scheme:
        case "team":
            return variant.along_row == team.along_row(draft)
        case "window":  # with a multiplier, a run of outputs would not read a run of channels
            return bool(draft.leader.parameters.get("multiplier", 1) == 1)
        case "product":  # local memory holds floats
            return draft.leader.inputs[0].tensor.dtype.kind != "integer"
        case _:
            return True


def tiled(draft: Draft, variant: Variant) -> list[Draft]:
    """The drafts to launch, in order. Each but the last stores the result of its leader for the next."""
    operator = draft.operator
    if not operator.scheme or (variant is PLAIN and operator.tiled_code):
        return [draft]
    module = {"runs": runs, "window": window, "team": team, "product": product}[operator.scheme]
    return list(module.tiled(replace(draft, variant=variant)))
