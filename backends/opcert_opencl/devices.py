"""Finding a device that works."""

import warnings
from collections.abc import Sequence

import pyopencl as cl

from opcert.backend import Unusable
from opcert_opencl import remedies
from opcert_opencl.heuristic import Traits

_PROBE = "kernel void probe(global uchar *out) { *out = 1; }"


def find_devices() -> list[cl.Device]:
    """Every device of every platform. Its index in this list selects it."""
    try:
        platforms = cl.get_platforms()
    except cl.Error:  # the loader reports an empty list as an error
        return []
    return [device for platform in platforms for device in platform.get_devices()]


def selectors(devices: Sequence[cl.Device]) -> list[str]:
    return [str(index) for index in range(len(devices))]


def open_queue(devices: Sequence[cl.Device], option: str | None) -> cl.CommandQueue:
    """A queue on the first device that `option` matches and that runs a kernel. GPUs come first."""
    if not devices:
        raise Unusable("no OpenCL device was found", remedies.without_device())
    failures = []
    for device in sorted(_matching(devices, option), key=lambda each: not each.type & cl.device_type.GPU):
        try:
            return _probed_queue(device)
        except cl.Error as error:
            failures.append(f"{device.name.strip()} cannot run a kernel: {_gist(error)}")
    raise Unusable("; ".join(failures), remedies.NEWER_POCL, selectors(devices))


def traits(device: cl.Device) -> Traits:
    return Traits(
        gpu=bool(device.type & cl.device_type.GPU),
        compute_units=device.max_compute_units,
        largest_group=device.max_work_group_size,
        local_bytes=device.local_mem_size,
        texels=device.image_max_buffer_size if device.image_support else 0,
    )


def build(context: cl.Context, source: str) -> cl.Program:
    program = cl.Program(context, source)
    with warnings.catch_warnings(action="ignore", category=cl.CompilerWarning):
        program.build(["-cl-std=CL1.2", "-w"])
    return program


def _matching(devices: Sequence[cl.Device], option: str | None) -> Sequence[cl.Device]:
    if not option:
        return devices
    if option in selectors(devices):
        return [devices[int(option)]]
    labels = [f"{device.name.strip()} on {device.platform.name}" for device in devices]
    if named := [device for device, label in zip(devices, labels, strict=True) if option.lower() in label.lower()]:
        return named
    listing = ", ".join(f"{index} is {label}" for index, label in enumerate(labels))
    registered = any("nvidia" in label.lower() for label in labels)
    remedy = (not registered and remedies.unregistered_nvidia()) or "opcert run --backend opencl:0"
    raise Unusable(f"no OpenCL device matches {option!r}: {listing}", remedy, selectors(devices))


def _probed_queue(device: cl.Device) -> cl.CommandQueue:
    context = cl.Context([device])
    queue = cl.CommandQueue(context)
    out = cl.Buffer(context, cl.mem_flags.WRITE_ONLY, 1)
    cl.Kernel(build(context, _PROBE), "probe")(queue, (1,), (1,), out).wait()
    return queue


def _gist(error: cl.Error) -> str:
    """The line of a build log that says what went wrong."""
    lines = [line.strip() for line in str(error).splitlines()]
    return next((line for line in lines if "error:" in line), lines[0])
