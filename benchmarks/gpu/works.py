"""What is timed. Shapes under `tuning` chose the variants and the heuristic; those under `held_out` did not."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np

from opcert import Graph, GraphBuilder
from opcert.backend import Shape, Tensor

Kind = Literal["depthwise chain", "elementwise chain", "stream", "product", "small"]
_Make = Callable[..., Tensor]


@dataclass(frozen=True)
class Work:
    kind: Kind
    make: _Make
    arguments: tuple[Any, ...]
    held_out: bool

    @property
    def name(self) -> str:
        words = ("x".join(map(str, each)) if isinstance(each, tuple) else str(each) for each in self.arguments)
        return " ".join([self.make.__name__, *words])

    @property
    def types(self) -> Sequence[str]:
        return ["F32"] if self.kind == "product" else ["F32", "F16"]

    def graph(self, dtype: str) -> Graph:
        builder = _Builder(dtype)
        return builder.build(self.make(builder, *self.arguments))


class _Builder(GraphBuilder):
    """Every input has one type."""

    def __init__(self, dtype: str) -> None:
        super().__init__()
        self.dtype, self._count = dtype, 0

    def new(self, shape: Shape) -> Tensor:
        self._count += 1
        return self.input(f"input{self._count}", shape, self.dtype)

    def weights(self, shape: Shape) -> Tensor:
        self._count += 1
        return self.constant(f"weights{self._count}", np.random.default_rng(self._count).normal(size=shape), self.dtype)

    def apply(self, op: str, *inputs: Tensor, **attrs: Any) -> Tensor:
        return self.op(op, inputs, attrs, dtype=self.dtype)


def _window(kernel: int, stride: int) -> dict[str, Any]:
    return {"stride": [stride] * 2, "pads": [(kernel - 1) // 2] * 4}


def depthwise(g: _Builder, shape: Shape, kernel: int, stride: int, activation: str) -> Tensor:
    x, weights, bias = g.new(shape), g.weights((1, kernel, kernel, shape[-1])), g.weights(shape[-1:])
    filtered = g.apply("depthwise_conv2d", x, weights, bias, **_window(kernel, stride))
    total = g.apply("add", filtered, g.new(filtered.shape))
    return g.apply("clamp", total, min=0, max=6) if activation == "relu6" else g.apply(activation, total)


def mul_add_relu(g: _Builder, shape: Shape) -> Tensor:
    return g.apply("relu", g.apply("add", g.apply("mul", g.new(shape), g.new(shape)), g.new(shape)))


def scale_shift_swish(g: _Builder, shape: Shape) -> Tensor:
    return g.apply("hard_swish", g.apply("add", g.apply("mul", g.new(shape), g.new(shape[-1:])), g.new(shape[-1:])))


def bias_gelu_add(g: _Builder, shape: Shape) -> Tensor:
    return g.apply("add", g.apply("gelu", g.apply("add", g.new(shape), g.new(shape[-1:]))), g.new(shape))


def bias_silu_gate(g: _Builder, shape: Shape) -> Tensor:
    return g.apply("mul", g.apply("silu", g.apply("add", g.new(shape), g.new(shape[-1:]))), g.new(shape))


def scale_shift_add_relu(g: _Builder, shape: Shape) -> Tensor:
    shifted = g.apply("add", g.apply("mul", g.new(shape), g.new(shape[-1:])), g.new(shape[-1:]))
    return g.apply("relu", g.apply("add", shifted, g.new(shape)))


def lstm_cell(g: _Builder, shape: Shape) -> Tensor:
    kept = g.apply("mul", g.apply("sigmoid", g.new(shape)), g.new(shape))
    return g.apply("add", kept, g.apply("mul", g.apply("sigmoid", g.new(shape)), g.apply("tanh", g.new(shape))))


def elementwise(g: _Builder, op: str, *shapes: Shape) -> Tensor:
    return g.apply(op, *map(g.new, shapes))


def cast(g: _Builder, shape: Shape) -> Tensor:
    """To the other of F32 and F16."""
    return g.op("cast", [g.new(shape)], dtype="F16" if g.dtype == "F32" else "F32")


def pool(g: _Builder, kind: str, shape: Shape, kernel: int, stride: int) -> Tensor:
    return g.apply(f"{kind}_pool2d", g.new(shape), kernel=[kernel] * 2, **_window(kernel, stride))


def reduce(g: _Builder, kind: str, shape: Shape, *axes: int) -> Tensor:
    return g.apply(f"reduce_{kind}", g.new(shape), axes=list(axes), keep_dims=False)


def softmax(g: _Builder, shape: Shape) -> Tensor:
    return g.apply("softmax", g.new(shape), axis=-1)


def layer_norm(g: _Builder, shape: Shape) -> Tensor:
    return g.apply("layer_norm", g.new(shape), g.new(shape[-1:]), g.new(shape[-1:]), axis=-1)


def matmul(g: _Builder, a: Shape, b: Shape) -> Tensor:
    return g.apply("matmul", g.new(a), g.new(b))


def conv2d(g: _Builder, shape: Shape, filters: int, kernel: int, stride: int) -> Tensor:
    return g.apply("conv2d", g.new(shape), g.weights((filters, kernel, kernel, shape[-1])), **_window(kernel, stride))


def _works(kind: Kind, tuning: Sequence[tuple[Any, ...]], held_out: Sequence[tuple[Any, ...]]) -> Iterator[Work]:
    for rows in (tuning, held_out):
        yield from (Work(kind, make, tuple(arguments), rows is held_out) for make, *arguments in rows)


WORKS = [
    *_works(
        "depthwise chain",
        tuning=[
            (depthwise, (64, 56, 56, 144), 3, 1, "relu6"),
            (depthwise, (256, 14, 14, 384), 3, 1, "relu6"),
            (depthwise, (64, 112, 112, 96), 3, 2, "relu6"),
            (depthwise, (128, 28, 28, 240), 5, 1, "silu"),
            (depthwise, (512, 7, 7, 960), 3, 1, "hard_swish"),
            (depthwise, (32, 56, 56, 192), 7, 1, "relu"),
        ],
        held_out=[
            (depthwise, (64, 112, 112, 32), 3, 1, "relu6"),
            (depthwise, (160, 28, 28, 192), 3, 1, "relu"),
            (depthwise, (96, 75, 75, 144), 3, 2, "silu"),
            (depthwise, (192, 14, 14, 672), 5, 1, "hard_swish"),
            (depthwise, (128, 19, 19, 728), 3, 1, "relu"),
            (depthwise, (192, 56, 56, 72), 5, 2, "relu"),
        ],
    ),
    *_works(
        "elementwise chain",
        tuning=[
            (mul_add_relu, (8192, 4096)),
            (scale_shift_swish, (128, 56, 56, 128)),
            (bias_gelu_add, (16384, 3072)),
            (bias_silu_gate, (4096, 11008)),
            (scale_shift_add_relu, (64, 56, 56, 256)),
            (lstm_cell, (16384, 2048)),
        ],
        held_out=[
            (mul_add_relu, (30_000_001,)),
            (scale_shift_swish, (256, 28, 28, 200)),
            (bias_gelu_add, (64, 197, 4096)),
            (bias_silu_gate, (3000, 14336)),
            (scale_shift_add_relu, (200, 19, 19, 546)),
            (lstm_cell, (25000, 1500)),
        ],
    ),
    *_works(
        "stream",
        tuning=[
            (elementwise, "add", (2**26,), (2**26,)),
            (elementwise, "sigmoid", (2**27,)),
            (elementwise, "add", (128, 56, 56, 256), (256,)),
            (elementwise, "mul", (65536, 1001), (1001,)),
            (cast, (2**27,)),
            (pool, "max", (128, 112, 112, 64), 3, 2),
            (pool, "avg", (128, 56, 56, 256), 2, 2),
            (pool, "avg", (256, 35, 35, 256), 3, 1),
            (reduce, "sum", (32768, 4096), 1),
            (reduce, "sum", (32768, 4096), 0),
            (reduce, "max", (32768, 4096), 0, 1),
            (reduce, "mean", (1024, 7, 7, 2048), 1, 2),
            (softmax, (16384, 4096)),
            (softmax, (262144, 197)),
            (softmax, (2048, 32000)),
            (softmax, (2048, 30522)),
            (softmax, (512, 128256)),
            (layer_norm, (98304, 768)),
            (layer_norm, (16384, 4096)),
        ],
        held_out=[
            (elementwise, "mul", (9000, 9001), (9000, 9001)),
            (elementwise, "tanh", (100_000_000,)),
            (elementwise, "mul", (256, 28, 28, 480), (256, 1, 1, 480)),
            (elementwise, "sub", (40000, 2500), (40000, 1)),
            (cast, (50257, 2048)),
            (pool, "max", (48, 224, 224, 64), 2, 2),
            (pool, "max", (128, 71, 71, 192), 3, 2),
            (pool, "avg", (384, 17, 17, 768), 3, 1),
            (reduce, "max", (150000, 1000), 1),
            (reduce, "mean", (1_000_000, 128), 0),
            (reduce, "sum", (123_456_789,), 0),
            (reduce, "mean", (256, 28, 28, 672), 1, 2),
            (softmax, (32, 16, 512, 512)),
            (softmax, (80000, 1000)),
            (softmax, (1536, 50257)),
            (softmax, (6000, 12000)),
            (softmax, (64, 150, 77, 77)),
            (layer_norm, (64, 1024, 1280)),
            (layer_norm, (800000, 96)),
        ],
    ),
    *_works(
        "product",
        tuning=[
            (matmul, (4096, 4096), (4096, 4096)),
            (matmul, (1024, 1024), (1024, 1024)),
            (matmul, (8192, 768), (768, 3072)),
            (matmul, (96, 512, 64), (96, 64, 512)),
            (matmul, (1001, 2003), (2003, 3001)),
            (matmul, (16, 4096), (4096, 11008)),
            (matmul, (1, 4096), (4096, 11008)),
            (conv2d, (64, 56, 56, 64), 64, 3, 1),
            (conv2d, (64, 14, 14, 256), 256, 3, 1),
            (conv2d, (64, 56, 56, 64), 256, 1, 1),
            (conv2d, (64, 224, 224, 3), 64, 7, 2),
            (conv2d, (32, 7, 7, 512), 512, 3, 1),
            (conv2d, (64, 56, 56, 144), 24, 1, 1),
        ],
        held_out=[
            (matmul, (3000, 5000), (5000, 2000)),
            (matmul, (512, 4096), (4096, 1024)),
            (matmul, (64, 197, 1024), (1024, 4096)),
            (matmul, (128, 384, 384), (128, 384, 80)),
            (matmul, (2047, 1023), (1023, 1025)),
            (matmul, (48, 8192), (8192, 8192)),
            (matmul, (2, 14336), (14336, 4096)),
            (conv2d, (48, 28, 28, 128), 128, 3, 1),
            (conv2d, (64, 56, 56, 128), 128, 3, 2),
            (conv2d, (96, 14, 14, 1024), 256, 1, 1),
            (conv2d, (128, 224, 224, 3), 32, 3, 2),
            (conv2d, (64, 35, 35, 48), 64, 5, 1),
            (conv2d, (256, 7, 7, 160), 960, 1, 1),
        ],
    ),
    *_works(
        "small",
        tuning=[
            (depthwise, (1, 56, 56, 144), 3, 1, "relu6"),
            (depthwise, (1, 7, 7, 320), 3, 1, "relu6"),
            (bias_gelu_add, (16, 3072)),
            (softmax, (8, 1000)),
            (layer_norm, (128, 768)),
            (reduce, "sum", (200_000,), 0),
            (matmul, (1, 1280), (1280, 10)),
            (matmul, (32, 96), (96, 64)),
            (conv2d, (1, 7, 7, 16), 32, 3, 1),
        ],
        held_out=[],
    ),
]
