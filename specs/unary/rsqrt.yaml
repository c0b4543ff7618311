version: 1
operator: rsqrt
summary: 1 / sqrt(x).
semantics: Zero gives infinity, and a negative number NaN.
use: real_function
inputs:
  x: {values: positive}
reference: opcert_reference.operators.unary:rsqrt
accuracy: transcendental
groups: {use: pole_groups}
examples:
  - {types: F32, x: [4, 0.0625, .inf, 0, -1], out: [0.5, 4, 0, .inf, .nan]}
