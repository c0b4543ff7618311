"""The table of operators. The members of a family that have a signature in common share a program."""

from opcert_opencl.operators import (
    conversion,
    convolution,
    elementwise,
    matrix,
    movement,
    normalization,
    pooling,
    reduction,
    resampling,
    source,
)

FAMILIES = [
    elementwise.OPERATORS | conversion.OPERATORS | source.OPERATORS,
    convolution.OPERATORS | matrix.OPERATORS,
    pooling.OPERATORS | resampling.OPERATORS,
    reduction.OPERATORS | normalization.OPERATORS,
    movement.OPERATORS,
]
OPERATORS = {name: operator for family in FAMILIES for name, operator in family.items()}
