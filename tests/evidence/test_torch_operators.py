"""The reference against PyTorch in float64 and int64, on the specs' own cases."""

import inspect

import numpy as np
import pytest
import torch
from families import merged
from spec_samples import samples, scale_of, several
from torch.nn import functional
from torch_functions import NoSuchFormError, cast

_FUNCTIONS = merged("torch_functions", "FUNCTIONS")
_ACTIVATIONS = {"none": lambda x: x, "relu": torch.relu, "relu6": functional.relu6, "relu1": functional.hardtanh}
_SAME_MATHEMATICS = ("large", "every", "strides", "in_place", "constant", "operands")
_TOLERANCE = 1e-11


def _rows(group):
    if group.name.startswith(_SAME_MATHEMATICS):
        return ()
    return group.rows[::16] if group.name.endswith("tails") else group.rows


def _type_of(tensor):
    return getattr(torch, tensor.dtype.storage.name)


def _computed(sample):
    """Layouts, activations and integer overflow are PyTorch's too."""
    node, attrs = sample.node, dict(sample.node.attrs)
    _, function = _FUNCTIONS[node.op]
    operands = [None if each is None else torch.from_numpy(each) for each in sample.operands()]
    channels_last = attrs.pop("layout", "").endswith("C") and operands[0].ndim > 2
    activate = _ACTIVATIONS[attrs.pop("activation", "none")]
    saturate = attrs.pop("overflow", None) == "saturate"

    def moved(x, source, destination):
        has_layout = channels_last and x is not None and x.ndim == operands[0].ndim
        return x.movedim(source, destination) if has_layout else x

    if inspect.isfunction(function) and (wanted := inspect.signature(function).parameters):
        extras = {"out_type": _type_of(node.outputs[0]), "node": node}
        attrs |= {name: value for name, value in extras.items() if name in wanted}
    results = several(function(*(moved(each, -1, 1) for each in operands), **attrs))
    for out, result in zip(node.outputs, results, strict=True):
        result = moved(activate(result), 1, -1)
        yield cast(result, saturate=saturate, out_type=_type_of(out)) if out.dtype.kind == "integer" else result


def _compare(sample, index, result):
    out = sample.node.outputs[index]
    assert result.shape == out.shape, sample.id
    if not result.is_floating_point() and out.scale is None:
        np.testing.assert_array_equal(sample.stored[index], result.numpy(), sample.id)
        return
    expected = result.double().numpy()
    if out.scale:
        codes = np.iinfo(out.dtype.storage)
        expected = np.clip(expected / scale_of(out) + out.zero_point, codes.min, codes.max)
        seen, room = sample.stored[index], 0.5 + 1e-6
    elif result.dtype != torch.float64:
        seen, room = sample.stored[index].astype(np.float64), 0
    else:
        seen, room = sample.unrounded[index], _TOLERANCE
    assert seen.shape == expected.shape, sample.id
    if not np.allclose(seen, expected, _TOLERANCE, room, equal_nan=True):
        np.testing.assert_allclose(seen, expected, _TOLERANCE, room, err_msg=sample.id)


@pytest.fixture(autouse=True, scope="module")
def _one_thread():
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    yield
    torch.set_num_threads(threads)


@pytest.mark.parametrize("operator", _FUNCTIONS)
def test_the_reference_agrees_with_pytorch(operator):
    compared = []
    for sample in samples(operator, _rows):
        try:
            for index, result in enumerate(_computed(sample)):
                _compare(sample, index, result)
        except NoSuchFormError:
            compared.append(False)
        else:
            compared.append(True)
    assert sum(compared) > len(compared) / 3
