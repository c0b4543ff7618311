"""A graph as PyTorch calls."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any

import torch
from torch.nn import functional

from opcert.backend import Graph, Node

Function = Callable[..., torch.Tensor]

_TYPES = {"F32": torch.float32, "F16": torch.float16}
_PLAIN: Mapping[str, Function] = {
    "add": torch.add,
    "sub": torch.sub,
    "mul": torch.mul,
    "matmul": torch.matmul,
    "relu": torch.relu,
    "tanh": torch.tanh,
    "sigmoid": torch.sigmoid,
    "silu": functional.silu,
    "gelu": functional.gelu,
    "hard_swish": functional.hardswish,
}
_REDUCTIONS: Mapping[str, Function] = {"reduce_sum": torch.sum, "reduce_mean": torch.mean, "reduce_max": torch.amax}


def random_values(graph: Graph) -> dict[str, torch.Tensor]:
    """By name, for the inputs, and with the constants."""
    inputs = {each.name: torch.randn(each.shape, dtype=_TYPES[each.dtype.name], device="cuda") for each in graph.inputs}
    return inputs | {name: torch.from_numpy(values).cuda() for name, values in graph.constants.items()}


def has_images(graph: Graph) -> bool:
    return "stride" in graph.nodes[0].attrs


def layouts(graph: Graph, values: Mapping[str, torch.Tensor]) -> Iterator[list[torch.Tensor]]:
    """The inputs with PyTorch's order of axes: in our order in memory and then, for images, with channels first."""
    inputs = [values[each.name] for each in graph.with_role("input", "constant")]
    if not has_images(graph):
        yield inputs
        return
    permuted = [each.permute(0, 3, 1, 2) if each.ndim == 4 else each for each in inputs]
    if graph.nodes[0].op == "depthwise_conv2d":
        permuted[1] = permuted[1].transpose(0, 1).contiguous(memory_format=torch.channels_last)
    yield permuted
    yield [each.contiguous() for each in permuted]


def function(graph: Graph) -> Function:
    """It takes what `layouts` gives."""
    names = [each.name for each in graph.with_role("input", "constant")] + [
        node.outputs[0].name for node in graph.nodes
    ]
    steps = [(_step(node), [names.index(each.name) for each in node.inputs if each]) for node in graph.nodes]

    def run(*inputs: torch.Tensor) -> torch.Tensor:
        values = list(inputs)
        for step, places in steps:
            values.append(step(*(values[place] for place in places)))
        return values[-1]

    return run


def _step(node: Node) -> Function:
    attrs, x = node.attrs, node.inputs[0]
    assert x
    window: dict[str, Any] = {"stride": attrs.get("stride"), "padding": attrs.get("pads", ())[::2]}
    match node.op:
        case "conv2d":
            return partial(functional.conv2d, **window)
        case "depthwise_conv2d":
            return partial(functional.conv2d, **window, groups=x.shape[-1])
        case "max_pool2d":
            return partial(functional.max_pool2d, kernel_size=attrs["kernel"], **window)
        case "avg_pool2d":
            counted = attrs["count_padding"]
            return partial(functional.avg_pool2d, kernel_size=attrs["kernel"], count_include_pad=counted, **window)
        case "clamp":
            return partial(torch.clamp, min=attrs["min"], max=attrs["max"])
        case "cast":
            return partial(torch.Tensor.to, dtype=_TYPES[node.outputs[0].dtype.name])
        case "softmax":
            return partial(torch.softmax, dim=attrs["axis"])
        case "layer_norm":
            return lambda x, scale, offset: functional.layer_norm(x, scale.shape, scale, offset, attrs["epsilon"])
        case op if op in _REDUCTIONS:
            return partial(_REDUCTIONS[op], dim=attrs["axes"])
        case op:
            return _PLAIN[op]
