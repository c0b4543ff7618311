version: 1
operator: div
summary: Elementwise quotient, a / b, with NumPy broadcasting.
semantics: Integers truncate towards zero. An integer over zero, and the least integer over -1, are undefined.
inputs:
  a: {}
  b: {values: nonzero}
attributes:
  activation: {use: activation}
types: {use: number_types}
reference: opcert_reference.operators.arithmetic:div
domain: opcert_reference.operators.arithmetic:div_domain
accuracy: {rule: correctly_rounded, f32_ulps: 2.5}
linear: [a]
groups:
  use: [binary_groups, binary_in_place_groups, arithmetic_groups]
  mixed:
    use: mixed_binary
    sample: 60
    rows.activation: [{use: mixed_activation}]
invalid: [{use: binary_invalid}, {use: in_place_invalid}]
examples:
  - {types: S32, a: [7, -7, 7, -7], b: [2, 2, -2, -2], out: [3, -3, -3, 3]}
  - {types: F32, a: [1, -3], b: [4, 0], out: [0.25, -.inf]}
