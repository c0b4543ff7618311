"""PyTorch tensors on the engine's memory, or on a device's copy of it."""

import torch

from opcert.backend import Array, Tensor

_ALIGNMENT = 64


def element_type(tensor: Tensor) -> torch.dtype:
    """For a quantized tensor, that of its codes."""
    dtype: torch.dtype = getattr(torch, tensor.dtype.storage.name)
    return dtype


class Allocation:
    """Bytes of the host as a device sees them. A copy keeps their alignment."""

    def __init__(self, memory: Array, device: torch.device) -> None:
        # PyTorch takes no BF16 array, so words stand for the elements.
        storage = torch.from_numpy(memory.view(f"u{memory.itemsize}")).untyped_storage()
        self._host = self._bytes = torch.empty(0, dtype=torch.uint8).set_(storage)
        self._address = memory.ctypes.data
        if device != self._host.device:
            lead = self._address % _ALIGNMENT
            self._bytes = torch.empty(lead + len(self._host), dtype=torch.uint8, device=device)[lead:]

    def view(self, array: Array, tensor: Tensor) -> torch.Tensor:
        """The tensor that lies where this array does, with its strides."""
        value = torch.empty(array.shape if not array.size else 0, dtype=element_type(tensor), device=self._bytes.device)
        if not array.size:
            return value
        start = (array.ctypes.data - self._address + self._bytes.storage_offset()) // array.itemsize
        strides = [each // array.itemsize for each in array.strides]
        return value.set_(self._bytes.untyped_storage(), start, array.shape, strides)

    def send(self) -> None:
        if self._bytes is not self._host:
            self._bytes.copy_(self._host)

    def fetch(self) -> None:
        if self._bytes is not self._host:
            self._host.copy_(self._bytes)
