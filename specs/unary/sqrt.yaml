version: 1
operator: sqrt
summary: The square root of x.
semantics: A negative number gives NaN.
use: real_function
inputs:
  x: {values: not_negative}
reference: opcert_reference.operators.unary:sqrt
accuracy: {rule: correctly_rounded, f32_ulps: 3}
examples:
  - {types: F32, x: [6.25, 0, .inf, -1], out: [2.5, 0, .inf, .nan]}
