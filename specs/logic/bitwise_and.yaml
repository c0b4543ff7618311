version: 1
operator: bitwise_and
summary: The bits that are set in both a and b, with NumPy broadcasting.
use: bitwise_function
reference: opcert_reference.operators.logic:bitwise_and
examples:
  - {types: S8, a: [12, -2], b: [10, 3], out: [8, 2]}
