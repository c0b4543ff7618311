version: 1
operator: minimum
summary: The smaller of two elements, with NumPy broadcasting.
semantics: NaN in either operand gives NaN.
inputs: [a, b]
types: {use: number_types}
reference: opcert_reference.operators.arithmetic:minimum
accuracy: exact
defaults: {quantization: shared}
groups:
  use: [binary_groups, binary_in_place_groups]
  quantization: {use: quantization_styles, quantization: [distinct, powers, ends, narrow]}
invalid: [{use: binary_invalid}, {use: in_place_invalid}]
examples:
  - {types: F32, a: [1, 5, .nan, 1], b: [2, -3, 1, .nan], out: [1, -3, .nan, .nan]}
