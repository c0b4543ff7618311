"""The operator table: each family's file has `ROWS`."""

from opcert.backend.adapters import rows
from opcert_litert.operators.row import Row

OPERATORS: dict[str, Row] = rows(__name__)
