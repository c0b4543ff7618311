"""Pools and depthwise convolution: a work item for a run of channels in each of a few neighbouring pixels."""

from collections.abc import Iterator

from opcert_opencl.draft import Draft
from opcert_opencl.schemes.steps import in_pieces, step
from opcert_opencl.variants import Variant


def tiled(draft: Draft, variant: Variant) -> Iterator[Draft]:
    shape, (row, column, channel) = draft.extent, map(draft.leader.parameters["layout"].index, "HWC")
    extent = in_pieces(in_pieces(in_pieces(shape, row, variant.rows), column, variant.columns), channel, variant.lanes)
    steps = {"step": step(channel), "row_step": step(row), "column_step": step(column)}
    yield draft.retiled(extent, **steps, size=(shape[row], shape[column]), depth=shape[channel])
