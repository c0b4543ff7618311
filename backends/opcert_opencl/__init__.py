"""An OpenCL C 1.2 backend. Importing it needs neither pyopencl nor a driver."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from opcert.backend import Unusable
from opcert_opencl import remedies, settings
from opcert_opencl.fusion import Answer, ask
from opcert_opencl.variants import VARIANTS

if TYPE_CHECKING:
    from opcert_opencl.backend import OpenCLBackend

__all__ = ["VARIANTS", "Answer", "ask", "create"]


def create(option: str | None = None, *, rewrite: Callable[[str], str] = str) -> "OpenCLBackend":
    """The backend with the device and the settings that `option` names, as after `--backend opencl:`.

    Each program's source passes through `rewrite` just before it is built.
    """
    try:
        import pyopencl  # noqa: F401
    except ImportError as error:
        raise Unusable(f"pyopencl cannot be imported: {error}", remedies.without_pyopencl()) from error
    from opcert_opencl.backend import OpenCLBackend

    return OpenCLBackend(settings.parse(option), rewrite)
