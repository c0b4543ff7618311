"""The table from our operators to the runtime's, in a file for each family."""

from opcert_onnxruntime.operators import (
    conversion,
    convolution,
    elementwise,
    matrix,
    movement,
    normalization,
    pooling,
    reduction,
    resampling,
)

_FAMILIES = (conversion, convolution, elementwise, matrix, movement, normalization, pooling, reduction, resampling)
OPERATORS = {name: row for family in _FAMILIES for name, row in family.ROWS.items()}
