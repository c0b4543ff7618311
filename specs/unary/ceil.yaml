version: 1
operator: ceil
summary: The smallest whole number that is not below x.
use: rounding_function
reference: opcert_reference.operators.unary:ceil
examples:
  - {types: F32, x: [1.25, -1.5, 2, 4294967296], out: [2, -1, 2, 4294967296]}
