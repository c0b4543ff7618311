"""The reference against the node tests that the onnx package generates."""

import importlib
import re
from functools import cache
from pathlib import Path

import numpy as np
import onnx
import pytest
from families import merged
from onnx.backend.test.case import node as node_tests
from onnx_translations import Codes, InexpressibleError, require
from spec_samples import several

from opcert import GraphBuilder, evaluate
from opcert.spec import catalogue
from opcert.vocabulary.dtypes import DTYPES

_TRANSLATIONS = merged("onnx_translations", "TRANSLATIONS")
_PLAIN = {dtype.storage: name for name, dtype in DTYPES.items() if dtype.kind != "quantized"}
_QUANTIZED = {np.dtype(np.uint8): "QASYMM8", np.dtype(np.int8): "QASYMM8_SIGNED", np.dtype(np.int16): "QSYMM16"}
_FOUR_DECIMALS = {
    "test_roialign_aligned_false",
    "test_roialign_aligned_true",
    "test_averagepool_2d_ceil_last_window_starts_on_pad",
}


@cache
def _modules():
    """The module that holds each operator's tests, by the operator's name in lower case."""
    return {
        name.lower(): path.stem
        for path in Path(node_tests.__file__).parent.glob("*.py")
        for name in re.findall(r"class (\w+)\(Base\)", path.read_text(encoding="utf-8"))
    }


@np.errstate(all="ignore")
def _node_tests(name):
    """Importing a module generates its tests. The public `collect_testcases` would import every module."""
    importlib.import_module(f"{node_tests.__name__}.{_modules()[name.lower()]}")
    return [
        each
        for each in node_tests._NodeTestCases
        if [node.op_type for node in each.model.graph.node] == [name] and "_expanded" not in each.name
    ]


def _plain(value):
    if isinstance(value, onnx.TensorProto):
        return onnx.numpy_helper.to_array(value)
    if isinstance(value, np.generic):
        return np.asarray(value)
    return value.decode() if isinstance(value, bytes) else value


def _described(tensor):
    """The builder's keywords for an array, a NumPy type or `Codes`."""
    if not isinstance(tensor, Codes):
        storage = tensor if isinstance(tensor, np.dtype) else tensor.dtype
        require(storage in _PLAIN)
        return {"dtype": _PLAIN[storage]}
    require(tensor.scale.size == 1 and tensor.zero_point is not None and tensor.zero_point.dtype in _QUANTIZED)
    require(tensor.zero_point.dtype != np.int16 or tensor.zero_point == 0)
    return {
        "dtype": _QUANTIZED[tensor.zero_point.dtype],
        "scale": tensor.scale.item(),
        "zero_point": tensor.zero_point.item(),
    }


def _translated(translate, test):
    (node,), given = test.model.graph.node, map(_plain, test.data_sets[0][0])
    attrs = {each.name: _plain(onnx.helper.get_attribute_value(each)) for each in node.attribute}
    return translate(*(next(given) if each else None for each in node.input), **attrs)


def _evaluated(operator, call):
    builder, out = GraphBuilder(), {} if call.out is None else _described(call.out)
    arrays = [each.values if isinstance(each, Codes) else each for each in call.inputs]
    inputs = [
        None if each is None else builder.input(f"input{i}", arrays[i].shape, **_described(each))
        for i, each in enumerate(call.inputs)
    ]
    try:
        catalogue.load()[operator].signature_for(
            [each and each.dtype for each in inputs], [DTYPES.get(out.get("dtype"))]
        )
    except ValueError:
        raise InexpressibleError from None
    (node,) = builder.build(*builder.several(operator, inputs, call.attrs, [out])).nodes
    return several(evaluate(node, *arrays))


def _compare(name, seen, expected):
    assert (seen.shape, seen.dtype) == (expected.shape, expected.dtype), name
    if DTYPES[_PLAIN[seen.dtype]].kind == "float":
        room = 1e-4 if name in _FOUR_DECIMALS else 1e-6
        np.testing.assert_allclose(seen.astype(float), expected.astype(float), 1e-5, room, err_msg=name)
    else:
        np.testing.assert_array_equal(seen, expected, name)


@pytest.mark.parametrize(("operator", "name"), [(ours, name) for ours, row in _TRANSLATIONS.items() for name in row])
def test_the_reference_passes_the_node_tests(operator, name):
    count = 0
    for test in _node_tests(name):
        try:
            call = _translated(_TRANSLATIONS[operator][name], test)
            results = _evaluated(operator, call)
        except InexpressibleError:
            continue
        outputs = call.expected(*map(_plain, test.data_sets[0][1]))
        for seen, expected in zip(results, outputs[: len(results)], strict=True):
            _compare(test.name, seen, expected)
        count += 1
    assert count
