version: 1
operator: rsqrt
summary: 1 / sqrt(x).
semantics: Zero gives infinity, and a negative number NaN.
inputs:
  x: {values: positive}
types: {use: real_types}
reference: opcert_reference.operators.unary:rsqrt
accuracy: transcendental
groups: {use: [unary_groups, unary_float_groups, unary_quantized_groups, unary_in_place_groups]}
invalid: {use: unary_invalid}
examples:
  - {types: F32, x: [4, 0.0625, .inf, 0, -1], out: [0.5, 4, 0, .inf, .nan]}
