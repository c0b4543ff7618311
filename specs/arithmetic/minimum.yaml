version: 1
operator: minimum
summary: The smaller of two elements, with NumPy broadcasting.
use: choosing_function
reference: opcert_reference.operators.arithmetic:minimum
examples:
  - {types: F32, a: [1, 5, .nan, 1], b: [2, -3, 1, .nan], out: [1, -3, .nan, .nan]}
