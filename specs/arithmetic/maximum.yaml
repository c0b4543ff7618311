version: 1
operator: maximum
summary: The larger of two elements, with NumPy broadcasting.
use: choosing_function
reference: opcert_reference.operators.arithmetic:maximum
examples:
  - {types: F32, a: [1, 5, .nan, 1], b: [2, -3, 1, .nan], out: [2, 5, .nan, .nan]}
