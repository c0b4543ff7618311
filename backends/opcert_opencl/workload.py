"""Running a plan: binding memory, transfers and launches."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
import pyopencl as cl
import pyopencl.array
from numpy.typing import ArrayLike

from opcert.backend import Array, Buffer, Graph, Needs, Tensor, Workload
from opcert_opencl import images, placement
from opcert_opencl.arguments import number
from opcert_opencl.arrays import Layout, placements
from opcert_opencl.kernel_text import Parameter, Part
from opcert_opencl.operator import ZERO
from opcert_opencl.placement import Placement
from opcert_opencl.planner import Launch
from opcert_opencl.programs import Kernel, Programs

_NO_NEEDS = Needs()


class _Call(NamedTuple):
    kernel: Kernel
    work_items: int
    arguments: Sequence[cl.Buffer | cl.Image]


class OpenCLWorkload(Workload):
    def __init__(self, queue: cl.CommandQueue, programs: Programs, launches: Sequence[Launch], graph: Graph) -> None:
        self.launches = launches
        self._queue, self._context, self._programs = queue, queue.context, programs
        self._general = [None if each.specialized else programs.general(each.recipe) for each in launches]
        self._padded = {each.image.name: images.NEEDS for each in launches if each.image}
        self._layouts = {each.name: Layout(each, self._needs(each)) for each in graph.with_role("input", "output")}
        self._scales = {
            tensor.name: placement.uploaded(self._context, np.array(tensor.scale, np.float32).tobytes())
            for tensor in self._tensors_with("scales")
        }
        tensors = self._tensors_with("memory", "image")
        self._placements = {
            each.name: self._own(each, graph.constants) for each in tensors if each.role in ("temporary", "constant")
        }
        self._transfers: list[tuple[Array, cl.Buffer]] = []
        self._calls: list[_Call] | None = None
        self.needs = {name: needs for name, needs in self._padded.items() if name in self._layouts}
        self.kernels = len(launches)
        self.auxiliary_bytes = sum(tensor.nbytes for tensor in tensors if tensor.role == "temporary")

    def bind(self, buffers: Mapping[str, Buffer]) -> None:
        """Each buffer gets a mirror on the device. A run copies it whole, so that an overrun reaches the guards."""
        distinct = {id(buffer): buffer for buffer in buffers.values()}
        mirrors = {key: placement.allocated(self._context, buffer.memory.nbytes) for key, buffer in distinct.items()}
        self._transfers = [(buffer.memory, mirrors[key]) for key, buffer in distinct.items() if buffer.memory.size]
        self._place(
            {
                name: Placement(mirrors[id(buffer)], buffer.start // buffer.array.itemsize, buffer.pitch)
                for name, buffer in buffers.items()
            }
        )

    def new_arrays(self) -> dict[str, cl.array.Array]:
        """Device memory for each input and output, laid out as `bind_arrays` needs it."""
        owners = {name: layout.tensor.alias or name for name, layout in self._layouts.items()}
        made = {name: self._layouts[name].new_array(self._queue) for name in set(owners.values())}
        return {name: made[owner] for name, owner in owners.items()}

    def bind_arrays(self, arrays: Mapping[str, cl.array.Array]) -> None:
        """Takes memory that stays on the device, in the place of `bind`. Runs then copy nothing."""
        self._place(placements(self._queue, arrays, self._layouts))
        self._transfers = []

    def write(self, name: str, values: ArrayLike) -> None:
        """Fills a bound array with stored values. Unlike an array's own `set`, it copes with padded rows."""
        layout, placed = self._bound(name)
        stored = np.broadcast_to(np.asarray(values, layout.tensor.dtype.storage), layout.tensor.shape)
        layout.copy(self._queue, placed, np.ascontiguousarray(stored), to_device=True)

    def read(self, name: str) -> Array:
        """What a bound array holds once the queued kernels are done."""
        layout, placed = self._bound(name)
        values = np.empty(layout.tensor.shape, layout.tensor.dtype.storage)
        layout.copy(self._queue, placed, values, to_device=False)
        return values

    def enqueue(self) -> None:
        """Queues the kernels, and does not wait for them."""
        if self._calls is None:
            raise RuntimeError("the workload has no memory yet; call bind or bind_arrays first")
        for kernel, work_items, arguments in self._calls:
            for index, argument in enumerate(arguments):  # workloads share kernels
                kernel.handle.set_arg(index, argument)
            cl.enqueue_nd_range_kernel(self._queue, kernel.handle, (work_items,), (kernel.group_size,))

    def run(self) -> None:
        queue = self._queue
        # pyopencl waits for a transfer when its event is dropped, so the events are held to the end.
        events = [cl.enqueue_copy(queue, device, host, is_blocking=False) for host, device in self._transfers]
        self.enqueue()
        events += [cl.enqueue_copy(queue, host, device, is_blocking=False) for host, device in self._transfers]
        queue.finish()

    def _bound(self, name: str) -> tuple[Layout, Placement]:
        if name not in self._layouts:
            raise ValueError(f"{name!r} is none of the inputs and outputs, which are {sorted(self._layouts)}")
        if self._calls is None or self._transfers:
            raise RuntimeError("the workload has no arrays; call bind_arrays first")
        return self._layouts[name], self._placements[name]

    def _needs(self, tensor: Tensor) -> Needs:
        return self._padded.get(tensor.name, _NO_NEEDS)

    def _tensors_with(self, *parts: Part) -> list[Tensor]:
        """The tensors of which some kernel takes one of these parts."""
        tensors = (
            launch.values[parameter.step][parameter.name].tensor
            for launch in self.launches
            for parameter in self._programs.text(launch.recipe).buffers.values()
            if parameter.part in parts
        )
        return list({tensor.name: tensor for tensor in tensors}.values())

    def _own(self, tensor: Tensor, constants: Mapping[str, Array]) -> Placement:
        if tensor.role == "temporary":
            return placement.temporary(self._context, tensor)
        values = np.zeros(1, np.int64) if tensor.name == ZERO else constants[tensor.name]
        return placement.constant(self._context, tensor, values, self._needs(tensor))

    def _place(self, placed: Mapping[str, Placement]) -> None:
        self._placements |= placed
        self._calls = list(map(self._call, self.launches, self._general))

    def _call(self, launch: Launch, kernel: Kernel | None) -> _Call:
        """A specialized kernel is built only now, since its views depend on where the tensors lie."""
        text = self._programs.text(launch.recipe)
        arguments = [self._buffer(launch, each) for each in text.buffers.values()]
        numbers = b"".join(
            number(each, launch.values[each.step][each.name], self._placements) for each in text.numbers.values()
        )
        if kernel:
            arguments.append(placement.uploaded(self._context, numbers))
        else:
            kernel = self._programs.specialized(launch.recipe, numbers, launch.in_place)
        return _Call(kernel, launch.work_items + -launch.work_items % kernel.group_size, arguments)

    def _buffer(self, launch: Launch, parameter: Parameter) -> cl.Buffer | cl.Image:
        tensor = launch.values[parameter.step][parameter.name].tensor
        if parameter.part == "scales":
            return self._scales[tensor.name]
        placed = self._placements[tensor.name]
        return placement.image_over(placed, tensor) if parameter.part == "image" else placed.memory
