version: 1
operator: log
summary: The natural logarithm of x.
semantics: Zero gives -infinity, and a negative number NaN.
use: real_function
inputs:
  x: {values: positive}
reference: opcert_reference.operators.unary:log
accuracy: transcendental
groups: {use: pole_groups}
examples:
  - {types: F32, x: [1, 2, .inf, 0, -1], out: [0, 0.6931472, .inf, -.inf, .nan]}
