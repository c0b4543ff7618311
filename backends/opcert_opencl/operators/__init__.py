"""The table of operators. The members of a family that have a signature in common share a program."""

from opcert_opencl.operators import elementwise, movement, pooling, resampling, rows, weighted

FAMILIES = [
    elementwise.OPERATORS,
    weighted.OPERATORS,
    pooling.OPERATORS | resampling.OPERATORS,
    rows.OPERATORS,
    movement.OPERATORS,
]
OPERATORS = {name: operator for family in FAMILIES for name, operator in family.items()}
