"""The devices that `--backend torch:OPTION` can name."""

import os
import platform
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager

import torch

from opcert.backend import Unusable


def options() -> list[str]:
    return [f"cuda:{index}" if index else "cuda" for index in range(torch.cuda.device_count())]


def choose(option: str | None) -> torch.device:
    if not option:
        return torch.device("cpu")
    kind, colon, index = option.partition(":")
    if kind != "cuda" or (colon and not index.isdecimal()):
        raise Unusable(f"torch has no option {option!r}: it takes cuda or cuda:N", "--backend torch", options())
    if int(index or 0) >= (count := torch.cuda.device_count()):
        reason = f"PyTorch {torch.__version__} has no device {option}: it finds {count} CUDA devices"
        raise Unusable(reason, "--backend torch", options())
    device = torch.device("cuda", int(index or 0))
    try:
        torch.ones(1, device=device).item()
    except RuntimeError as error:  # such as a build without kernels for this GPU
        raise Unusable(f"{option} cannot run a kernel: {error}", "--backend torch", options()) from error
    return device


def name(device: torch.device) -> str:
    return f"CUDA {torch.cuda.get_device_name(device)}" if device.type == "cuda" else f"{platform.machine()} CPU"


@contextmanager
def watched(device: torch.device) -> Iterator[None]:
    """After an assertion or a wild access on the device, every later CUDA call of the process fails.
    So the process ends, which makes this case a crash and gives the next one a fresh context."""
    try:
        yield
    except RuntimeError:
        if device.type == "cuda" and not _answers(device):
            traceback.print_exc()
            sys.stderr.flush()
            os._exit(1)
        raise


@contextmanager
def in_full_f32() -> Iterator[None]:
    """For dequantized operands. That detour is the adapter's own, and promises F32, where cuDNN would take TF32."""
    before, torch.backends.cudnn.allow_tf32 = torch.backends.cudnn.allow_tf32, False
    try:
        yield
    finally:
        torch.backends.cudnn.allow_tf32 = before


def _answers(device: torch.device) -> bool:
    try:
        torch.cuda.synchronize(device)
    except RuntimeError:
        return False
    return True
