version: 1
operator: bitwise_or
summary: The bits that are set in a or b, with NumPy broadcasting.
use: bitwise_function
reference: opcert_reference.operators.logic:bitwise_or
examples:
  - {types: S8, a: [12, -2], b: [10, 3], out: [14, -1]}
