"""The reference against the node tests that the onnx package generates."""

import importlib

import evidence_page
import numpy as np
import onnx
import pytest
from onnx.backend.test.case import node as node_tests
from onnx_translation import TRANSLATIONS, Codes, InexpressibleError, require

from opcert import GraphBuilder, evaluate
from opcert.spec import catalogue
from opcert.vocabulary.dtypes import DTYPES

_PLAIN = {dtype.storage: name for name, dtype in DTYPES.items() if dtype.kind != "quantized"}
_QUANTIZED = {np.dtype(np.uint8): "QASYMM8", np.dtype(np.int8): "QASYMM8_SIGNED"}
_FOUR_DECIMALS = {"test_averagepool_2d_ceil_last_window_starts_on_pad"}


@np.errstate(all="ignore")
def _node_tests(name):
    """Importing a module generates its tests. The public `collect_testcases` would import every module."""
    importlib.import_module(f"{node_tests.__name__}.{TRANSLATIONS[name][0]}")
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
    return {
        "dtype": _QUANTIZED[tensor.zero_point.dtype],
        "scale": tensor.scale.item(),
        "zero_point": tensor.zero_point.item(),
    }


def _evaluated(name, test):
    _, operator, translate = TRANSLATIONS[name]
    (node,), given = test.model.graph.node, map(_plain, test.data_sets[0][0])
    attrs = {each.name: _plain(onnx.helper.get_attribute_value(each)) for each in node.attribute}
    call = translate(*(next(given) if each else None for each in node.input), **attrs)
    builder, out = GraphBuilder(), {} if call.out is None else _described(call.out)
    arrays = [each.values if isinstance(each, Codes) else each for each in call.inputs]
    inputs = [
        None if each is None else builder.input(f"input{i}", arrays[i].shape, **_described(each))
        for i, each in enumerate(call.inputs)
    ]
    try:
        catalogue.load()[operator].signature_for([each and each.dtype for each in inputs], DTYPES.get(out.get("dtype")))
    except ValueError:
        raise InexpressibleError from None
    return evaluate(builder.build(builder.op(operator, inputs, call.attrs, **out)).nodes[0], *arrays)


@pytest.mark.parametrize("name", TRANSLATIONS)
def test_the_reference_passes_the_node_tests(name):
    count = 0
    for test in _node_tests(name):
        try:
            seen = _evaluated(name, test)
        except InexpressibleError:
            continue
        expected = _plain(test.data_sets[0][1][0])
        assert (seen.shape, seen.dtype) == (expected.shape, expected.dtype), test.name
        if DTYPES[_PLAIN[seen.dtype]].kind == "float":
            room = 1e-4 if test.name in _FOUR_DECIMALS else 1e-6
            np.testing.assert_allclose(seen.astype(float), expected.astype(float), 1e-5, room, err_msg=test.name)
        else:
            np.testing.assert_array_equal(seen, expected, test.name)
        count += 1
    assert count


def test_the_page_lists_these_operators():
    listed = {}
    for name, (_, operator, _) in TRANSLATIONS.items():
        listed.setdefault(operator, []).append(name)
    assert evidence_page.column("ONNX") == {operator: ", ".join(names) for operator, names in listed.items()}
