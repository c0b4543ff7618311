"""The reference's answer for a node, or for one whose parameters have been changed."""

from dataclasses import replace

import numpy as np

import opcert
from opcert.backend import DTYPES
from proof.planted.indexing import along_channels, fitted
from proof.planted.storage import centred, stored


def with_attrs(node, **attrs):
    return replace(node, attrs={**node.attrs, **attrs})


def with_input(node, index, **fields):
    inputs = list(node.inputs)
    inputs[index] = replace(inputs[index], **fields)
    return replace(node, inputs=tuple(inputs))


def with_output(node, **fields):
    return replace(node, outputs=(replace(node.outputs[0], **fields),))


def plain(dtype):
    """The fields of a tensor of this type that is not quantized."""
    return {"dtype": DTYPES[dtype], "scale": None, "zero_point": 0, "channel_axis": None}


def answer(node, *xs, **attrs):
    """A fresh, dense result for these arrays and with these attributes changed, in whatever shape they give."""
    xs = [None if x is None else np.asarray(x) for x in xs]
    inputs = tuple(None if x is None else replace(t, shape=x.shape) for t, x in zip(node.inputs, xs, strict=True))
    return np.array(opcert.evaluate(replace(with_attrs(node, **attrs), inputs=inputs), *xs), order="C")


def answer_in_shape(node, *xs, **attrs):
    return fitted(answer(node, *xs, **attrs), node.outputs[0].shape)


def unrounded(node, *xs, **attrs):
    """The real result to F32's precision, before the activation."""
    return answer(with_output(unactivated(node), **plain("F32")), *xs, **attrs).astype(np.float64)


def unactivated(node):
    return with_attrs(node, activation="none") if "activation" in node.attrs else node


def whole_answer(node, *wholes):
    """The operator applied to integers in 64 bits, before the activation."""
    for index, whole in enumerate(wholes):
        if whole is not None:
            node = with_input(node, index, **plain("S64"))
    return answer(with_output(unactivated(node), **plain("S64")), *wholes, overflow="wrap")


def accumulators(node, x, weights, bias):
    """The integer sums of a quantized convolution or matrix product."""
    return whole_answer(node, centred(node.inputs[0], x), centred(node.inputs[1], weights), bias)


def requantized(node, sums, weight_scales=None):
    scales = node.inputs[1].scale if weight_scales is None else weight_scales
    return stored(node, sums * node.inputs[0].scale * along_channels(node, scales))
