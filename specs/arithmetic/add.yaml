version: 1
operator: add
summary: Elementwise sum, with NumPy broadcasting.
inputs: [a, b]
attributes:
  overflow: {use: overflow}
  activation: {use: activation}
types: {use: arithmetic_types}
reference: opcert_reference.operators.arithmetic:add
accuracy: correctly_rounded
linear: [a, b]
groups:
  use: [binary_groups, binary_in_place_groups, arithmetic_groups, overflow_groups, add_layers]
  mixed:
    use: mixed_binary
    sample: 60
    rows.activation: [{use: mixed_activation}, {for: integer, except: S64, overflow: saturate}]
invalid: [{use: binary_invalid}, {use: in_place_invalid}]
examples:
  - {types: S32, a: [2147483647], b: [1], overflow: saturate, out: [2147483647]}
  - {types: S32, a: [2147483647], b: [1], out: [-2147483648]}
  - {types: F16, a: [1.5, 2048], b: [-0.25, 1], out: [1.25, 2048]}
  - {types: F32, a: [[-3], [5]], b: [1, 2], activation: relu6, out: [[0, 0], [6, 6]]}
  - types: QASYMM8
    a: {codes: [14, 255], scale: 0.5, zero_point: 10}
    b: {codes: [4, 200], scale: 0.25, zero_point: 0}
    out: {codes: [103, 255], scale: 1, zero_point: 100}
