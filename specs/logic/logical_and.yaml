version: 1
operator: logical_and
summary: Whether both a and b are true, with NumPy broadcasting.
use: logical_function
reference: opcert_reference.operators.logic:logical_and
examples:
  - {types: BOOL, a: [[0], [1]], b: [0, 1], out: [[0, 0], [0, 1]]}
