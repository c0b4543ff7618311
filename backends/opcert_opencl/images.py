"""Weights that kernels read through an image. It lies over their buffer, so nothing is copied."""

from opcert.backend import Graph, Needs, Tensor
from opcert_opencl.draft import Draft
from opcert_opencl.schemes.steps import pieces
from opcert_opencl.variants import Variant

TEXEL = 4
"""The elements in a texel."""
NEEDS = Needs(pitch_multiple=TEXEL)
"""Each row starts a texel."""


def readable_by(variant: Variant) -> bool:
    return variant.scheme in ("window", "product") and variant.lanes >= TEXEL


def candidate(draft: Draft, graph: Graph, most_texels: int) -> Tensor | None:
    """The weights, if an image can hold them: runs lie along their rows, and nothing else reads or overwrites them."""
    names = draft.operator.inputs
    if "weights" not in names or draft.leader.parameters.get("layout", "C")[-1] != "C":
        return None
    weights = draft.leader.inputs[names.index("weights")].tensor
    uses = sum(each == weights for node in graph.nodes for each in node.inputs)
    given = weights.role in ("input", "constant") and all(each.alias != weights.name for each in graph.outputs)
    fits = not weights.offset % TEXEL and 0 < _texels(weights) <= most_texels // 2
    return weights if given and uses == 1 and fits else None


def _texels(tensor: Tensor) -> int:
    """Without the guards, for which the other half of an image is left."""
    length = tensor.shape[-1]
    return tensor.size and tensor.size // length * pieces(length + tensor.row_gap, TEXEL)
