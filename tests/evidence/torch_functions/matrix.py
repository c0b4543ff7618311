"""Matrix products."""

from torch.nn import functional

FUNCTIONS = {
    "fully_connected": ("linear", functional.linear),
}
