"""The reference against PyTorch in float64 and int64, on the specs' own cases."""

import math

import evidence_page
import numpy as np
import pytest
import torch
from spec_samples import samples
from torch.nn import functional

_ACTIVATIONS = {"none": lambda x: x, "relu": torch.relu, "relu6": functional.relu6, "relu1": functional.hardtanh}
_TYPES = {
    "F32": torch.float32,
    "F16": torch.float16,
    "BF16": torch.bfloat16,
    "S32": torch.int32,
    "S16": torch.int16,
    "U8": torch.uint8,
    "BOOL": torch.bool,
}
_SAME_MATHEMATICS = ("large", "every", "strides", "in_place", "constant", "operands")
_TOLERANCE = 1e-11


class NoSuchFormError(Exception):
    """PyTorch has no function for these attributes or values."""


def _native_padding(kernel, pads):
    """PyTorch's pools pad both sides alike, and by at most half a window."""
    return pads[::2] == pads[1::2] and all(2 * pad <= side for pad, side in zip(pads[::2], kernel, strict=True))


def _padded(x, pads, value=0):
    return functional.pad(x, (*pads[2:], *pads[:2]), value=value)


def _overhang(x, kernel, stride, pads, ceil, dilation=(1, 1)):
    """The padding that stands for `ceil`, where PyTorch's own cannot be used."""
    amounts = []
    for size, side, step, spacing, before, after in zip(
        x.shape[2:], kernel, stride, dilation, pads[::2], pads[1::2], strict=True
    ):
        extent = (side - 1) * spacing + 1
        start = math.ceil((before + size + after - extent) / step) * step
        amounts += [0, start + extent - before - size - after if ceil and start < before + size else 0]
    return amounts


def _conv2d(x, weights, bias, *, stride, pads, ceil, dilation, groups):
    x = _padded(_padded(x, pads), _overhang(x, weights.shape[2:], stride, pads, ceil, dilation))
    return functional.conv2d(x, weights, bias, stride, 0, dilation, groups)


def _depthwise_conv2d(x, weights, bias, *, multiplier, **window):
    return _conv2d(x, weights.transpose(0, 1), bias, groups=x.shape[1], **window)


def _max_pool2d(x, *, kernel, stride, pads, ceil, dilation):
    if _native_padding(kernel, pads):
        return functional.max_pool2d(x, kernel, stride, pads[::2], dilation, ceil)
    x = _padded(_padded(x, pads, -math.inf), _overhang(x, kernel, stride, pads, ceil, dilation), -math.inf)
    return functional.max_pool2d(x, kernel, stride, 0, dilation)


def _avg_pool2d(x, *, kernel, stride, pads, ceil, count_padding):
    if _native_padding(kernel, pads):
        return functional.avg_pool2d(x, kernel, stride, pads[::2], ceil, count_padding)
    total, share = (
        functional.avg_pool2d(_padded(each, _overhang(x, kernel, stride, pads, ceil)), kernel, stride)
        for each in (_padded(x, pads), _padded(torch.ones_like(x), pads, count_padding))
    )
    return total / share


def _resize(x, *, to, mode, coordinates, nearest):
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


def _pad(x, *, pads, mode, value):
    if mode == "symmetric":
        raise NoSuchFormError
    for axis, amounts in enumerate(zip(pads[::2], pads[1::2], strict=True)):
        rows = x.movedim(axis, -1)
        if mode == "constant":
            padded = functional.pad(rows, amounts, value=value)
        else:
            padded = functional.pad(rows.reshape(-1, rows.shape[-1]), amounts, {"edge": "replicate"}.get(mode, mode))
        x = padded.reshape(*rows.shape[:-1], padded.shape[-1]).movedim(-1, axis)
    return x


def _batch_to_space(x, *, block, crops):
    """`fold` lays the blocks out, once they have moved from the batch to the channels."""
    if not x.numel():
        raise NoSuchFormError
    size = (x.shape[2] * block[0], x.shape[3] * block[1])
    columns = torch.stack(x.chunk(math.prod(block)), dim=2).flatten(1, 2).flatten(2)
    image = functional.fold(columns.double(), size, block, stride=block).to(x.dtype)
    return _padded(image, [-each for each in crops])


def _depth_to_space(x, *, block, order):
    return functional.pixel_shuffle(functional.channel_shuffle(x, block**2) if order == "dcr" else x, block)


def _cast(x, *, saturate, dtype):
    return (x.clamp(torch.iinfo(dtype).min, torch.iinfo(dtype).max) if saturate else x).to(dtype)


def _fake_quantize(x, *, scale, zero_point, codes):
    """PyTorch picks the code in F32, by a reciprocal, so x moves to a whole step first if it is close to a tie."""
    steps = (x / scale).clamp(-1e6, 1e6)
    steps = torch.where((steps % 1 - 0.5).abs() < 1e-4, steps.round(), steps)
    return (torch.fake_quantize_per_tensor_affine(steps * scale, scale, zero_point, *codes) / scale).round() * scale


def _layer_norm(x, scale, offset, *, axis, epsilon):
    return functional.layer_norm(x, x.shape[axis:], scale, offset, epsilon)


def _batch_norm(x, *parameters, epsilon):
    return functional.batch_norm(x, *parameters, eps=epsilon)


# For each operator: PyTorch's name for it, and a function of real operands in NCHW.
FUNCTIONS = {
    **{
        name: (name, getattr(torch, name))
        for name in ("add", "sub", "mul", "maximum", "minimum", "greater", "exp", "rsqrt", "floor", "relu", "sigmoid")
    },
    "div": ("div", lambda a, b: torch.div(a, b, rounding_mode=None if a.is_floating_point() else "trunc")),
    "equal": ("eq", torch.eq),
    "clamp": ("clamp", lambda x, min, max: torch.clamp(x, *map(x.new_tensor, (min, max)))),
    "softmax": ("softmax", lambda x, axis, beta: torch.softmax(x * beta, axis)),
    "conv2d": ("conv2d", _conv2d),
    "depthwise_conv2d": ("conv2d", _depthwise_conv2d),
    "fully_connected": ("linear", functional.linear),
    "max_pool2d": ("max_pool2d", _max_pool2d),
    "avg_pool2d": ("avg_pool2d", _avg_pool2d),
    "batch_norm": ("batch_norm", _batch_norm),
    "layer_norm": ("layer_norm", _layer_norm),
    "l2_norm": ("normalize", lambda x, axis, epsilon: functional.normalize(x, dim=axis, eps=math.sqrt(epsilon))),
    "reduce_mean": ("mean", lambda x, axes, keep_dims: torch.mean(x, axes, keep_dims)),
    "reduce_sum": ("sum", lambda x, axes, keep_dims: torch.sum(x, axes, keep_dims)),
    "resize": ("interpolate, grid_sample", _resize),
    "concat": ("cat", lambda *x, axis: torch.cat(x, axis)),
    "pad": ("pad", _pad),
    "transpose": ("permute", lambda x, permutation: x.permute(permutation)),
    "gather": ("indexing", lambda x, indices, axis, negative_indices: x[(*[slice(None)] * (axis % x.ndim), indices)]),
    "batch_to_space": ("fold", _batch_to_space),
    "depth_to_space": ("pixel_shuffle", _depth_to_space),
    "cast": ("to", _cast),
    "fake_quantize": ("fake_quantize_per_tensor_affine", _fake_quantize),
    "fill": ("full", lambda shape, value: torch.full(shape, value, dtype=torch.float64)),
}


def _rows(group):
    if group.name.startswith(_SAME_MATHEMATICS):
        return ()
    return group.rows[::16] if group.name.endswith("tails") else group.rows


def _computed(sample):
    """Layouts, activations and integer overflow are PyTorch's too."""
    node, attrs = sample.node, dict(sample.node.attrs)
    operands = [None if each is None else torch.from_numpy(each) for each in sample.operands()]
    layout, activation, overflow = (
        attrs.pop("layout", None),
        attrs.pop("activation", "none"),
        attrs.pop("overflow", None),
    )
    if layout == "NHWC":
        operands = [each if each is None or each.ndim < 2 else each.movedim(-1, 1) for each in operands]
    dtype = node.outputs[0].dtype
    if node.op == "cast":
        attrs["dtype"] = _TYPES[dtype.name]
    result = _ACTIVATIONS[activation](FUNCTIONS[node.op][1](*operands, **attrs))
    if dtype.kind == "integer":
        result = _cast(result, saturate=overflow == "saturate", dtype=_TYPES[dtype.name])
    return result.movedim(1, -1) if layout == "NHWC" else result


def _compare(sample, result):
    (out,), expected = sample.node.outputs, result.double().numpy()
    if result.dtype != torch.float64:
        seen, room = sample.stored().astype(np.float64), 0
    elif out.scale:
        codes = np.iinfo(out.dtype.storage)
        expected = np.clip(expected / out.scale + out.zero_point, codes.min, codes.max)
        seen, room = sample.stored(), 0.5 + 1e-6
    else:
        seen, room = sample.unrounded(), _TOLERANCE
    assert seen.shape == expected.shape, sample.id
    if not np.allclose(seen, expected, _TOLERANCE, room, equal_nan=True):
        np.testing.assert_allclose(seen, expected, _TOLERANCE, room, err_msg=sample.id)


@pytest.fixture(autouse=True, scope="module")
def _one_thread():
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    yield
    torch.set_num_threads(threads)


@pytest.mark.parametrize("operator", FUNCTIONS)
def test_the_reference_agrees_with_pytorch(operator):
    compared = []
    for sample in samples(operator, _rows):
        try:
            _compare(sample, _computed(sample))
        except NoSuchFormError:
            compared.append(False)
        else:
            compared.append(True)
    assert sum(compared) > len(compared) / 3


def test_the_page_lists_these_functions():
    assert evidence_page.column("PyTorch") == {operator: name for operator, (name, _) in FUNCTIONS.items()}
