"""The commands that give a machine a working OpenCL device."""

import ctypes.util
import os
import platform
import shlex
import sys
from importlib import metadata

_REGISTER_NVIDIA = (
    "mkdir -p ~/.opencl && echo libnvidia-opencl.so.1 > ~/.opencl/nvidia.icd && export OCL_ICD_VENDORS=~/.opencl"
)
NEWER_POCL = (
    "micromamba create -y -p ~/pocl -c conda-forge pocl-cpu"
    " && export OCL_ICD_VENDORS=~/pocl/etc/OpenCL/vendors PATH=~/pocl/bin:$PATH"
)


def without_pyopencl() -> str:
    return shlex.join([sys.executable, "-m", "pip", "install", "pyopencl[pocl]" if _has_pocl_wheel() else "pyopencl"])


def without_device() -> str:
    installed = list(metadata.distributions(name="pocl-binary-distribution"))
    hiding = [name for name in ("OCL_ICD_VENDORS", "POCL_DEVICES") if name in os.environ]
    if installed and hiding:
        return f"unset {' '.join(hiding)}"
    return unregistered_nvidia() or (without_pyopencl() if _has_pocl_wheel() and not installed else NEWER_POCL)


def unregistered_nvidia() -> str:
    """Containers often have NVIDIA's library without the file that registers it. Empty if there is no library."""
    return _REGISTER_NVIDIA if ctypes.util.find_library("nvidia-opencl") else ""


def _has_pocl_wheel() -> bool:
    return (sys.platform, platform.machine()) == ("linux", "x86_64")
