version: 1
operator: sub
summary: Elementwise difference, a - b, with NumPy broadcasting.
inputs: [a, b]
attributes:
  overflow: {use: overflow}
  activation: {use: activation}
types: {use: arithmetic_types}
reference: opcert_reference.operators.arithmetic:sub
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
  - {types: S32, a: [-2147483648], b: [1], overflow: saturate, out: [-2147483648]}
  - {types: S32, a: [-2147483648], b: [1], out: [2147483647]}
  - {types: F16, a: [1.5, 2050], b: [-0.25, -1], out: [1.75, 2052]}
