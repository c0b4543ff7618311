version: 1
operator: cos
summary: The cosine of x, in radians.
semantics: Infinity gives NaN.
use: real_function
reference: opcert_reference.operators.unary:cos
accuracy: {rule: transcendental, cancels: true, turns: [0, 3.141592653589793], period: 6.283185307179586}
examples:
  - {types: F32, x: [0, 1, -4, .inf], out: [1, 0.5403023059, -0.65364362, .nan]}
