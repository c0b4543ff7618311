"""Weights that kernels read through an image. It lies over their buffer, so nothing is copied."""

from opcert.backend import Graph, Needs, Tensor
from opcert_opencl.draft import Draft

TEXEL = 4
"""The elements in a texel."""
NEEDS = Needs(pitch_multiple=TEXEL)
"""Each row starts a texel."""


def can_hold_weights(draft: Draft, graph: Graph, most_texels: int) -> bool:
    """Runs must lie along the weights' rows, and nothing else may touch weights whose rows are padded."""
    names = draft.operator.inputs
    if "weights" not in names or draft.leader.parameters.get("layout", "C")[-1] != "C":
        return False
    weights = draft.leader.inputs[names.index("weights")].tensor
    uses = sum(each == weights for node in graph.nodes for each in node.inputs)
    given = weights.role in ("input", "constant") and all(each.alias != weights.name for each in graph.outputs)
    return given and uses == 1 and not weights.offset % TEXEL and 0 < _texels(weights) <= most_texels // 2


def _texels(tensor: Tensor) -> int:
    """Without the guards, for which the other half of an image is left."""
    length = tensor.shape[-1]
    return tensor.size and tensor.size // length * -(-(length + tensor.row_gap) // TEXEL)
