"""Pools and depthwise convolution: a work item for a run of channels in each of a few neighbouring pixels."""

from collections.abc import Iterator

from opcert_opencl.draft import Draft
from opcert_opencl.schemes.steps import in_pieces, step


def tiled(draft: Draft) -> Iterator[Draft]:
    variant = draft.variant
    shape, (row, channel) = draft.extent, map(draft.leader.parameters["layout"].index, "HC")
    extent = in_pieces(in_pieces(shape, row, variant.rows), channel, variant.lanes)
    yield draft.retiled(extent, step=step(channel), row_step=step(row), height=shape[row], depth=shape[channel])
