"""Resizing."""

from torch.nn import functional

from opcert_torch.operators.row import Condition, Kernel, Refusal, Row, also_quantized, where

_MODES: dict[tuple[str, bool | None], Condition] = {
    ("nearest", None): where(mode="nearest", coordinates="asymmetric", nearest="floor"),
    ("nearest-exact", None): where(mode="nearest", coordinates="half_pixel", nearest="half_up"),
    ("bilinear", False): where(mode="bilinear", coordinates="half_pixel"),
    ("bilinear", True): where(mode="bilinear", coordinates="align_corners"),
}
"""By `mode` and `align_corners` of interpolate, the nodes that it stands for."""


def _interpolate(mode: str, align_corners: bool | None) -> Kernel:
    return Kernel(
        lambda call, x: functional.interpolate(x, call.attrs["to"], mode=mode, align_corners=align_corners),
        when=_MODES[mode, align_corners],
        probe=lambda x: functional.interpolate(x, (3, 3), mode=mode),
    )


ROWS: dict[str, Row] = {
    "resize": [
        Refusal(
            "PyTorch's interpolate has no mode with these coordinates and this rounding",
            lambda node: not any(condition(node) for condition in _MODES.values()),
        ),
        *(entry for key in _MODES for entry in also_quantized(_interpolate(*key))),
    ],
    "crop_resize": [Refusal("PyTorch has no such operator")],
    "roi_align": [Refusal("roi_align belongs to torchvision, not to PyTorch")],
}
