"""How the OpenCL backend chooses a device, and what it says when there is none."""

import subprocess
import sys
from types import SimpleNamespace

import pyopencl as cl
import pytest

from opcert.backend import Unusable
from opcert_opencl import create, devices, remedies


def device(name, platform, kind):
    return SimpleNamespace(name=name, platform=SimpleNamespace(name=platform), type=kind)


CPU = device("pthread-EPYC", "Portable Computing Language", cl.device_type.CPU)
GPU = device("NVIDIA H100", "NVIDIA CUDA", cl.device_type.GPU)


@pytest.fixture
def broken(monkeypatch):
    """The devices that fail their probe. The probe of any other gives the device itself for a queue."""
    failing = []

    def probe(each):
        if each in failing:
            raise cl.RuntimeError("clBuildProgram failed\n\nBuild log:\nerror: unknown target CPU 'generic'\n")
        return each

    monkeypatch.setattr(devices, "_probed_queue", probe)
    return failing


@pytest.mark.usefixtures("broken")
@pytest.mark.parametrize(
    ("option", "chosen"), [(None, GPU), ("0", CPU), ("1", GPU), ("epyc", CPU), ("PORTABLE", CPU), ("100", GPU)]
)
def test_the_option_or_else_a_gpu_is_chosen(option, chosen):
    assert devices.open_queue([CPU, GPU], option) is chosen


def test_a_device_that_cannot_build_is_passed_over_unless_named(broken):
    broken.append(GPU)
    assert devices.open_queue([CPU, GPU], None) is CPU
    with pytest.raises(Unusable, match="NVIDIA H100 cannot run a kernel"):
        devices.open_queue([CPU, GPU], "nvidia")


def test_a_failed_build_gives_one_line_of_its_log_and_a_newer_pocl(broken):
    broken.append(CPU)
    with pytest.raises(Unusable) as raised:
        devices.open_queue([CPU], None)
    assert str(raised.value) == "pthread-EPYC cannot run a kernel: error: unknown target CPU 'generic'"
    assert "pocl-cpu" in raised.value.remedy
    assert raised.value.options == ["0"]


def test_an_unknown_device_lists_the_known_ones():
    with pytest.raises(Unusable, match=r"matches 'mali': 0 is pthread-EPYC on Portable .*, 1 is NVIDIA H100") as raised:
        devices.open_queue([CPU, GPU], "mali")
    assert raised.value.options == ["0", "1"]
    assert "--backend opencl:0" in raised.value.remedy


@pytest.mark.parametrize(("found", "option"), [([], None), ([CPU], "nvidia")])
def test_an_unregistered_nvidia_driver_is_noticed(monkeypatch, found, option):
    monkeypatch.setattr(remedies.ctypes.util, "find_library", {"nvidia-opencl": "libnvidia-opencl.so.1"}.get)
    with pytest.raises(Unusable) as raised:
        devices.open_queue(found, option)
    assert "nvidia.icd" in raised.value.remedy


def test_without_any_driver_the_remedy_installs_pocl(monkeypatch):
    for name in ("OCL_ICD_VENDORS", "POCL_DEVICES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(remedies.ctypes.util, "find_library", {}.get)
    monkeypatch.setattr(devices, "find_devices", list)
    with pytest.raises(Unusable, match="no OpenCL device was found") as raised:
        create()
    assert "pocl" in raised.value.remedy


def test_the_package_imports_without_pyopencl():
    script = """
import sys
sys.modules["pyopencl"] = None
import opcert.backend, opcert_opencl
try:
    opcert_opencl.create()
except opcert.backend.Unusable as error:
    print(error, error.remedy, sep="\\n")
"""
    reason, remedy = subprocess.check_output([sys.executable, "-c", script], text=True).splitlines()
    assert reason.startswith("pyopencl cannot be imported")
    assert "-m pip install" in remedy
