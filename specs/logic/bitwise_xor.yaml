version: 1
operator: bitwise_xor
summary: The bits that are set in a or b but not both, with NumPy broadcasting.
use: bitwise_function
reference: opcert_reference.operators.logic:bitwise_xor
examples:
  - {types: S8, a: [12, -2], b: [10, 3], out: [6, -3]}
