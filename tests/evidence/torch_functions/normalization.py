"""Normalization, softmax and resampling."""

import math

import torch
from torch.nn import functional

from torch_functions import NoSuchFormError


def _layer_norm(x, scale, offset, *, axis, epsilon):
    return functional.layer_norm(x, x.shape[axis:], scale, offset, epsilon)


def _rms_norm(x, scale, *, axis, epsilon):
    return functional.rms_norm(x, x.shape[axis:], scale, epsilon)


def _by_moments(x, scale, offset, *, epsilon, groups=None):
    """PyTorch refuses a lone pixel, and the folded form that it uses cancels on rows far from zero."""
    if x.shape[2:].numel() == 1 or not x.numel() or x.abs().mean() > 100 * x.std():
        raise NoSuchFormError
    if groups:
        return functional.group_norm(x.contiguous(), groups, scale, offset, epsilon)
    return functional.instance_norm(x, weight=scale, bias=offset, eps=epsilon)


def _local_response_norm(x, *, radius, window, averaged, alpha, beta, bias):
    size = 2 * radius + 1
    if window == "across":
        return functional.local_response_norm(x, size, alpha if averaged else alpha * size, beta, bias)
    squares = functional.avg_pool2d(x * x, size, 1, radius, divisor_override=None if averaged else 1)
    return x / (bias + alpha * squares) ** beta


def _sampled(image, rows, columns, margin, outside):
    """One image at every pair of these coordinates. On the margin itself, float64 could fall either way."""
    lasts = [size - 1 for size in image.shape[1:]]
    down, across = (
        (at >= -margin - 1e-12) & (at <= last + margin + 1e-12) for at, last in zip((rows, columns), lasts, strict=True)
    )
    rows, columns = (2 * at / max(last, 1) - 1 for at, last in zip((rows, columns), lasts, strict=True))
    grid = torch.stack(torch.meshgrid(columns, rows, indexing="xy"), dim=-1)
    read = functional.grid_sample(image[None], grid[None], padding_mode="border", align_corners=True)[0]
    return torch.where(down[:, None] & across, read, outside)


def _each_box(function):
    def every(x, boxes, indices, **attrs):
        if not (x.isfinite().all() and x.numel() and len(boxes)):
            raise NoSuchFormError
        images = x.double()[indices]
        return torch.stack([function(image, *box, **attrs) for image, box in zip(images, boxes.tolist(), strict=True)])

    return every


def _crop(image, top, left, bottom, right, *, to, mode, extrapolation):
    def line(start, end, count, size):
        ends = (start, end) if count > 1 else [(start + end) / 2] * 2
        return torch.linspace(*ends, count, dtype=image.dtype) * (size - 1)

    if mode == "nearest":
        raise NoSuchFormError  # grid_sample rounds a tie to even
    rows, columns = map(line, (top, left), (bottom, right), to, image.shape[1:])
    return _sampled(image, rows, columns, 0, extrapolation)


def _roi(image, left, top, right, bottom, *, to, spatial_scale, samples, aligned):
    def line(start, end, bins):
        length = (end - start) * spatial_scale if aligned else max((end - start) * spatial_scale, 1)
        count = bins * (samples or max(math.ceil(length / bins), 0))
        return start * spatial_scale - aligned / 2 + (torch.arange(count, dtype=image.dtype) + 0.5) * length / count

    rows, columns = map(line, (top, left), (bottom, right), to)
    if not (len(rows) and len(columns)):
        return image.new_zeros(len(image), *to)
    return functional.adaptive_avg_pool2d(_sampled(image, rows, columns, 1, 0), to)


def _batch_norm(x, *parameters, epsilon):
    return functional.batch_norm(x, *parameters, eps=epsilon)


def _resize(x, *, to, mode, coordinates, nearest):
    x = x.double()
    if mode == "nearest":
        name = {("asymmetric", "floor"): "nearest", ("half_pixel", "half_up"): "nearest-exact"}.get(
            (coordinates, nearest)
        )
        if not name:
            raise NoSuchFormError
        return functional.interpolate(x, to, mode=name)
    if not x.isfinite().all():
        raise NoSuchFormError  # a neighbour without weight may give NaN, or not
    if coordinates != "asymmetric":
        return functional.interpolate(x, to, mode=mode, align_corners=coordinates == "align_corners")
    rows, columns = (
        2 * torch.arange(n, dtype=x.dtype) / n + 1 / size - 1 for size, n in zip(x.shape[2:], to, strict=True)
    )
    grid = torch.stack(torch.meshgrid(columns, rows, indexing="xy"), dim=-1).expand(len(x), *to, 2)
    return functional.grid_sample(x, grid, padding_mode="border", align_corners=False)


FUNCTIONS = {
    "log_softmax": ("log_softmax", lambda x, axis, beta: torch.log_softmax(x * beta, axis)),
    "instance_norm": ("instance_norm", _by_moments),
    "group_norm": ("group_norm", _by_moments),
    "rms_norm": ("rms_norm", _rms_norm),
    "local_response_norm": ("local_response_norm, avg_pool2d", _local_response_norm),
    "crop_resize": ("grid_sample", _each_box(_crop)),
    "roi_align": ("grid_sample, adaptive_avg_pool2d", _each_box(_roi)),
    "softmax": ("softmax", lambda x, axis, beta: torch.softmax(x * beta, axis)),
    "batch_norm": ("batch_norm", _batch_norm),
    "layer_norm": ("layer_norm", _layer_norm),
    "l2_norm": ("normalize", lambda x, axis, epsilon: functional.normalize(x, dim=axis, eps=math.sqrt(epsilon))),
    "resize": ("interpolate, grid_sample", _resize),
}
