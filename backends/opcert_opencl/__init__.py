"""An OpenCL C 1.2 backend. Importing it needs neither pyopencl nor a driver."""

from collections.abc import Callable

from opcert.backend import Backend, Unusable
from opcert_opencl import remedies

__all__ = ["create"]


def create(option: str | None = None, *, rewrite: Callable[[str], str] = str) -> Backend:
    """The backend on the device that `option` names by its index, or by part of its name or its platform's.

    Each program's source passes through `rewrite` just before it is built.
    """
    try:
        import pyopencl  # noqa: F401
    except ImportError as error:
        raise Unusable(f"pyopencl cannot be imported: {error}", remedies.without_pyopencl()) from error
    from opcert_opencl.backend import OpenCLBackend

    return OpenCLBackend(option, rewrite)
