"""Workloads on memory that stays on the device."""

from unittest.mock import patch

import numpy as np
import pyopencl as cl
import pyopencl.array
import pytest

from opcert import GraphBuilder
from opcert_opencl import create

pytestmark = pytest.mark.usefixtures("opencl_device")


@pytest.fixture(scope="module")
def backend():
    return create()


def doubling(backend, shape=(2, 3), **out):
    builder = GraphBuilder()
    x = builder.input("x", shape, "F32")
    return backend.compile(builder.build(builder.op("add", [x, x], name="out", **out)))


def zeros(backend, *shape, dtype=np.float32):
    return cl.array.to_device(backend.queue, np.zeros(shape, dtype))


def test_one_workload_feeds_the_next_and_nothing_is_copied(backend):
    first, second = doubling(backend), doubling(backend, alias="x")
    arrays = first.new_arrays()
    first.bind_arrays(arrays)
    second.bind_arrays(dict.fromkeys(("x", "out"), arrays["out"]))
    arrays["x"].set(np.arange(6, dtype=np.float32).reshape(2, 3))
    with patch("pyopencl.enqueue_copy", side_effect=AssertionError):
        first.enqueue()
        second.run()
    assert arrays["out"].get().tolist() == [[0, 4, 8], [12, 16, 20]]


@pytest.mark.parametrize("option", [None, "variant=runs_4", "variant=runs_4,specialize=always"])
def test_arrays_may_be_unaligned_slices_of_one_buffer(option):
    backend = create(option)
    whole = cl.array.to_device(backend.queue, np.arange(18, dtype=np.float32))
    workload = doubling(backend, (8,))
    workload.bind_arrays({"x": whole[1:9], "out": whole[9:17]})
    workload.run()
    assert workload.read("out").tolist() == list(range(2, 18, 2))
    assert whole.get().tolist() == [*range(9), *range(2, 18, 2), 17]


def test_new_arrays_have_the_rows_that_an_image_needs():
    backend, builder = create("weights=image"), GraphBuilder()
    inputs = [builder.input("x", [1, 3], "F32"), builder.input("weights", [2, 3], "F32")]
    workload = backend.compile(builder.build(builder.op("fully_connected", inputs, name="out")))
    arrays = workload.new_arrays()
    with pytest.raises(ValueError, match=r"weights needs the strides \(16, 4\), not \(12, 4\)"):
        workload.bind_arrays(arrays | {"weights": zeros(backend, 2, 3)})
    workload.bind_arrays(arrays)
    cl.enqueue_copy(backend.queue, arrays["weights"].base_data, np.full(8, np.nan, np.float32))
    workload.write("x", [[1, 10, 100]])
    workload.write("weights", [[1, 2, 3], [4, 5, 6]])
    workload.enqueue()
    assert workload.read("out").tolist() == [[321, 654]]
    assert workload.read("weights").tolist() == [[1, 2, 3], [4, 5, 6]]


@pytest.mark.parametrize("shape", [(), (0, 3), (5,)])
def test_any_shape_can_be_written_and_read(backend, shape):
    workload = doubling(backend, shape)
    workload.bind_arrays(workload.new_arrays())
    workload.write("x", 4)
    workload.enqueue()
    assert np.array_equal(workload.read("out"), np.full(shape, 8))


def test_an_array_with_which_a_kernel_would_go_wrong_is_refused(backend):
    x, whole = zeros(backend, 2, 3), zeros(backend, 3, 3)

    def within(memory, offset=0):
        return cl.array.Array(backend.queue, (2, 3), np.float32, data=memory, offset=offset)

    with patch("opcert_opencl.arrays.MAX_ELEMENTS", 8), pytest.raises(ValueError, match="too far into its buffer"):
        doubling(backend).bind_arrays({"x": x, "out": whole[1:]})
    for arrays, message in [
        ({"x": x}, r"the arrays must be \['out', 'x'\], not \['x'\]"),
        ({"x": x, "out": np.zeros((2, 3), np.float32)}, "out needs a pyopencl array"),
        ({"x": x, "out": zeros(create(), 2, 3)}, "on the backend's queue"),
        ({"x": x, "out": zeros(backend, 3, 2)}, r"out is float32 \(2, 3\), not float32 \(3, 2\)"),
        ({"x": x, "out": zeros(backend, 2, 3, dtype=np.int32)}, "not int32"),
        ({"x": x, "out": zeros(backend, 3, 2).T}, "out needs the strides"),
        ({"x": whole[:2], "out": whole[1:]}, "x and out overlap"),
        ({"x": x, "out": within(x.base_data.get_sub_region(0, 24))}, "x and out overlap"),
        ({"x": x, "out": within(whole.base_data, offset=16)}, "out ends at byte 40 of a buffer of 36"),
    ]:
        with pytest.raises(ValueError, match=message):
            doubling(backend).bind_arrays(arrays)
    with pytest.raises(ValueError, match="they need one array"):
        doubling(backend, alias="x").bind_arrays({"x": x, "out": zeros(backend, 2, 3)})


def test_a_workload_without_memory_says_so(backend):
    with pytest.raises(RuntimeError, match="call bind or bind_arrays first"):
        doubling(backend).run()
