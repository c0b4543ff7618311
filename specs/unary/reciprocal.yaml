version: 1
operator: reciprocal
summary: 1 / x.
semantics: Zero gives infinity.
use: real_function
inputs:
  x: {values: nonzero}
reference: opcert_reference.operators.unary:reciprocal
accuracy: {rule: correctly_rounded, f32_ulps: 2.5}
groups: {use: pole_groups}
examples:
  - {types: F32, x: [4, -0.125, .inf, 0], out: [0.25, -8, 0, .inf]}
