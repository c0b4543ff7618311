"""The table from our operators to PyTorch's."""

from opcert.backend.adapters import rows
from opcert_torch.operators.row import Row

OPERATORS: dict[str, Row] = rows(__name__)
