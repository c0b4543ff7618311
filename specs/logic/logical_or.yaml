version: 1
operator: logical_or
summary: Whether a or b is true, with NumPy broadcasting.
use: logical_function
reference: opcert_reference.operators.logic:logical_or
examples:
  - {types: BOOL, a: [[0], [1]], b: [0, 1], out: [[0, 1], [1, 1]]}
