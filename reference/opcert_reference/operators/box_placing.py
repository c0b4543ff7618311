"""The boxes on which crop_resize and roi_align are tried."""

from typing import Any

import numpy as np

from opcert_reference.formats import Array

_KINDS = np.array(
    [
        [(0, 0.4), (0, 0.4), (0.6, 1), (0.6, 1)],  # inside
        [(-0.4, 0), (-0.4, 0), (1, 1.4), (1, 1.4)],  # over every edge
        [(0.6, 1.2), (0.6, 1.2), (-0.2, 0.4), (-0.2, 0.4)],  # flipped
        [(0, 0), (0, 0), (1, 1), (1, 1)],  # the whole image
        [(0.4, 0.5), (0.2, 0.3), (0.5, 0.55), (0.3, 0.35)],  # about a pixel, or less
        [(0, 0.4), (0.6, 1), (0.6, 1), (0, 0.4)],  # flipped on one axis
        [(0.25, 0.25), (0, 0.4), (0.25, 0.25), (0.6, 1)],  # a line
        [(1.3, 1.5), (-0.5, 0), (1.5, 2), (0, 0.5)],  # outside
        [(-0.25, -0.25), (-0.25, -0.25), (0.75, 0.75), (0.75, 0.75)],  # four samples of 8 pixels start at -1
    ]
)
"""The range of each of a box's four numbers, as a share of the image."""


def crop_resize_domain(x: Array, boxes: Array, indices: Array, **_: Any) -> tuple[Array, Array, Array]:
    return x, _placed(boxes, indices // len(x), np.ones(4), grid=16), indices % len(x)


def roi_align_domain(
    x: Array, boxes: Array, indices: Array, *, spatial_scale: float, samples: int, aligned: bool, **_: Any
) -> tuple[Array, Array, Array]:
    boxes = _placed(boxes, indices // len(x), np.resize(x.shape[2:0:-1], 4), grid=2)
    if aligned and not samples:  # a flipped box would have a negative count of samples, on which runtimes stop
        boxes = np.sort(boxes.reshape(-1, 2, 2), axis=1).reshape(-1, 4)
    return x, boxes / spatial_scale, indices % len(x)


def _placed(drawn: Array, chance: Array, sizes: Array, grid: int) -> Array:
    """A box of each kind in turn. About half lie on a coarse grid, where samples meet pixels, ties and edges."""
    least, most = np.moveaxis(_KINDS[np.arange(len(drawn)) % len(_KINDS)], 2, 0)
    uniform = np.nan_to_num(drawn * 37.7 % 1)
    boxes = (least + (most - least) * uniform) * sizes
    return np.asarray(np.where(chance[:, None] % 2, np.rint(boxes * grid) / grid, boxes))
