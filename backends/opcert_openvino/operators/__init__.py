"""The table from our operators to the runtime's."""

from opcert.backend.adapters import rows
from opcert_openvino.operators.row import Row

OPERATORS: dict[str, Row] = rows(__name__)
