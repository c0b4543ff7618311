"""Laying a draft's work out for a variant. A scheme's module gives its template's parameters their values."""

from dataclasses import replace

from opcert_opencl.draft import Draft
from opcert_opencl.schemes import product, runs, team, window
from opcert_opencl.variants import PLAIN, Scheme, Variant


def scheme_of(draft: Draft) -> Scheme | None:
    """The scheme whose variants can run this draft, if any can."""
    match draft.operator.scheme:
        case "team":
            return team.direction(draft)
        case "window" if draft.leader.parameters.get("multiplier", 1) != 1:
            return None  # a run of outputs would not read a run of channels
        case "product" if draft.leader.inputs[0].tensor.dtype.kind == "integer":
            return None  # a float would not hold a factor
        case other:
            return other


def tiled(draft: Draft, variant: Variant) -> list[Draft]:
    """The drafts to launch, in order. Each but the last stores the result of its leader for the next."""
    operator = draft.operator
    if not operator.scheme or (variant is PLAIN and operator.tiled_code):
        return [draft]
    module = {"runs": runs, "window": window, "team": team, "product": product}[operator.scheme]
    return list(module.tiled(replace(draft, variant=variant)))
