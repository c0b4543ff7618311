version: 1
operator: mul
summary: Elementwise product, with NumPy broadcasting.
inputs: [a, b]
attributes:
  overflow: {use: overflow}
  activation: {use: activation}
types: {use: arithmetic_types}
reference: opcert_reference.operators.arithmetic:mul
accuracy: correctly_rounded
linear: [a, b]
groups:
  use: [binary_groups, binary_in_place_groups, arithmetic_groups, overflow_groups]
  mixed:
    use: mixed_binary
    sample: 60
    rows.activation: [{use: mixed_activation}, {for: integer, except: S64, overflow: saturate}]
invalid: [{use: binary_invalid}, {use: in_place_invalid}]
examples:
  - {types: S32, a: [65536], b: [32768], overflow: saturate, out: [2147483647]}
  - {types: S32, a: [65536], b: [32768], out: [-2147483648]}
  - {types: F16, a: [1.5, 683], b: [-0.25, 3], out: [-0.375, 2048]}
