"""Running a plan: device memory, transfers and launches."""

from collections.abc import Mapping, Sequence

import numpy as np
import pyopencl as cl

from opcert.backend import Array, Buffer, Tensor, Workload
from opcert_opencl.arguments import Placement, channel, dense, packed, view
from opcert_opencl.operator import ZERO
from opcert_opencl.planner import Launch
from opcert_opencl.programs import Programs
from opcert_opencl.source import Parameter, Part


class OpenCLWorkload(Workload):
    def __init__(
        self, queue: cl.CommandQueue, programs: Programs, launches: Sequence[Launch], constants: Mapping[str, Array]
    ) -> None:
        self._queue = queue
        self._context = queue.context
        self._launches = [(launch, programs.kernel(launch.recipe)) for launch in launches]
        self._placements: dict[str, Placement] = {}
        self._scales = {
            tensor.name: self._upload(np.array(tensor.scale, np.float32)) for tensor in self._tensors_with("scales")
        }
        self._transfers: list[tuple[Array, cl.Buffer]] = []
        self._arguments: list[list[bytes | cl.Buffer]] = []
        tensors = self._tensors_with("memory")
        for tensor in tensors:
            self._place(tensor, constants)
        self.kernels = len(launches)
        self.auxiliary_bytes = sum(tensor.nbytes for tensor in tensors if tensor.role == "temporary")

    def bind(self, buffers: Mapping[str, Buffer]) -> None:
        distinct = {id(buffer): buffer for buffer in buffers.values()}
        mirrors = {key: self._allocate(buffer.memory.nbytes) for key, buffer in distinct.items()}
        self._transfers = [(buffer.memory, mirrors[key]) for key, buffer in distinct.items() if buffer.memory.size]
        for name, buffer in buffers.items():
            self._placements[name] = Placement(mirrors[id(buffer)], buffer.start // buffer.array.itemsize, buffer.pitch)
        self._arguments = [
            [self._argument(launch, parameter) for parameter in kernel.parameters] for launch, kernel in self._launches
        ]

    def run(self) -> None:
        queue = self._queue
        # pyopencl waits for a transfer when its event is dropped, so the events are held to the end.
        events = [cl.enqueue_copy(queue, device, host, is_blocking=False) for host, device in self._transfers]
        for (launch, kernel), arguments in zip(self._launches, self._arguments, strict=True):
            kernel.take(arguments)  # workloads share kernels, so the arguments of the last run may be gone
            items = launch.items + -launch.items % kernel.group_size
            events.append(cl.enqueue_nd_range_kernel(queue, kernel.handle, (items,), (kernel.group_size,)))
        events += [cl.enqueue_copy(queue, host, device, is_blocking=False) for host, device in self._transfers]
        queue.finish()

    def _tensors_with(self, part: Part) -> list[Tensor]:
        """The tensors of which some kernel takes this part."""
        tensors = (
            launch.values[parameter.step][parameter.name].tensor
            for launch, kernel in self._launches
            for parameter in kernel.parameters
            if parameter.part == part
        )
        return list({tensor.name: tensor for tensor in tensors}.values())

    def _place(self, tensor: Tensor, constants: Mapping[str, Array]) -> None:
        """Allocates all that does not wait for `bind`."""
        if tensor.role == "temporary":
            self._placements[tensor.name] = dense(self._allocate(tensor.nbytes), tensor)
        if tensor.role == "constant":
            values = np.zeros(1, np.int64) if tensor.name == ZERO else constants[tensor.name]
            self._placements[tensor.name] = dense(self._upload(values), tensor)

    def _allocate(self, nbytes: int) -> cl.Buffer:
        """OpenCL has no empty buffers."""
        return cl.Buffer(self._context, cl.mem_flags.READ_WRITE, max(nbytes, 1))

    def _upload(self, values: Array) -> cl.Buffer:
        flags = cl.mem_flags.READ_ONLY | cl.mem_flags.COPY_HOST_PTR
        return cl.Buffer(self._context, flags, hostbuf=values.tobytes() or bytes(1))

    def _argument(self, launch: Launch, parameter: Parameter) -> bytes | cl.Buffer:
        value = launch.values[parameter.step][parameter.name]
        match parameter.part:
            case "value":
                return packed(parameter.ctype, value)
            case "memory":
                return self._placements[value.tensor.name].memory
            case "view":
                return view(value, self._placements[value.tensor.name])
            case "scales":
                return self._scales[value.tensor.name]
            case "channel":
                return channel(value)
            case "scale" | "zero_point":
                return packed(parameter.ctype, getattr(value.tensor, parameter.part))
