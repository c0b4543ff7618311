"""Faults of crop_resize and roi_align."""

import numpy as np

from proof.planted.answers import answer, plain, unrounded, with_input
from proof.planted.indexing import in_layout, nhwc, nhwc_shape
from proof.planted.registration import FLOATS, faults_of, having
from proof.planted.storage import stored


def crop_coordinates(node, boxes, axis):
    """Where each box's rows (axis 0) or columns (axis 1) lie in the image."""
    count, size = node.attrs["to"][axis], nhwc_shape(node, node.inputs[0])[1 + axis]
    start, end = boxes.astype(np.float64)[:, axis::2].T[..., None]
    return (start + (end - start) * (np.arange(count) / (count - 1) if count > 1 else 0.5)) * (size - 1)


def with_boxes(node, x, boxes, indices, **attrs):
    return answer(with_input(node, 1, **plain("F32")), x, boxes.astype(np.float32), indices, **attrs)


@faults_of("resize coordinates")("crop_resize")
def single_row_crop_reads_the_top_edge(x, boxes, indices, *, node):
    """For one output the step is zero, and the middle of the box is forgotten."""
    boxes = boxes.copy()
    if node.attrs["to"][0] == 1:
        boxes[:, 2] = boxes[:, 0]
    return answer(node, x, boxes, indices)


@faults_of("resize coordinates")("crop_resize", when=having(mode="nearest"))
def nearest_crop_rounds_ties_to_even(x, boxes, indices, *, node):
    """It calls rint."""
    image, rows, columns = nhwc(node, x), crop_coordinates(node, boxes, 0), crop_coordinates(node, boxes, 1)
    rows, columns, (height, width) = rows[:, :, None], columns[:, None], np.subtract(image.shape[1:3], 1)
    inside = (rows >= 0) & (rows <= height) & (columns >= 0) & (columns <= width)
    picks = (np.rint(np.where(inside, at, 0)).astype(int) for at in (rows, columns))
    picked = image[(indices[:, None, None], *picks)].astype(np.float64)
    return stored(node, in_layout(node, np.where(inside[..., None], picked, node.attrs["extrapolation"])))


@faults_of("ignored attribute")("crop_resize", when=having(mode="bilinear"))
def columns_outside_the_image_are_zero(x, boxes, indices, *, node):
    """Only the branch for whole rows writes the extrapolation value."""
    rows = crop_coordinates(node, boxes, 0)
    inside = ((rows >= 0) & (rows <= nhwc(node, x).shape[1] - 1))[..., None, None]
    zeroed, right = answer(node, x, boxes, indices, extrapolation=0.0), answer(node, x, boxes, indices)
    return np.where(in_layout(node, inside), zeroed, right)


@faults_of("narrow intermediate")("crop_resize", ("F16", "F16-to-F32"))
def crop_boxes_are_uploaded_as_half(x, boxes, indices, *, node):
    """Every float operand gets the image's type."""
    return with_boxes(node, x, boxes.astype(np.float16), indices)


@faults_of("resize coordinates")("roi_align", when=having(aligned=True))
def half_pixel_is_taken_before_the_spatial_scale(x, boxes, indices, *, node):
    """(box - 0.5) * scale."""
    return with_boxes(node, x, boxes.astype(np.float64) - 0.5 + 0.5 / node.attrs["spatial_scale"], indices)


@faults_of("resize coordinates")("roi_align", when=having(aligned=True))
def aligned_boxes_are_at_least_one_pixel(x, boxes, indices, *, node):
    """The old rule for short sides is kept in the aligned mode."""
    boxes = boxes.astype(np.float64)
    boxes[:, 2:] = np.maximum(boxes[:, 2:], boxes[:, :2] + 1 / node.attrs["spatial_scale"])
    return with_boxes(node, x, boxes, indices)


@faults_of("misread definition")("roi_align", FLOATS)
def samples_outside_the_image_do_not_count(x, boxes, indices, *, node):
    """The divisor is raised inside the branch that adds a sample."""
    share = unrounded(node, np.ones_like(x), boxes, indices)
    partial = (share > 0) & (share < 0.999)
    return np.where(partial, stored(node, unrounded(node, x, boxes, indices) / share), answer(node, x, boxes, indices))


@faults_of("kernel chosen by shape")("roi_align", when=having(samples=0))
def long_bins_fall_back_to_eight_samples(x, boxes, indices, *, node):
    """The table of weights holds 8 x 8 samples, which a box with longer bins then takes."""
    sides = (boxes[:, 2:].astype(np.float64) - boxes[:, :2].astype(np.float64)) * node.attrs["spatial_scale"]
    long, y = (sides / node.attrs["to"][::-1] > 8).any(1), answer(node, x, boxes, indices)
    if long.any():
        y[long] = answer(node, x, boxes[long], indices[long], samples=8)
    return y
