version: 1
operator: floor
summary: The largest whole number that is not above x.
use: rounding_function
reference: opcert_reference.operators.unary:floor
examples:
  - {types: F32, x: [1.5, -1.5, -2, 4294967296], out: [1, -2, -2, 4294967296]}
