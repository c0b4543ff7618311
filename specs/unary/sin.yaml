version: 1
operator: sin
summary: The sine of x, in radians.
semantics: Infinity gives NaN.
use: real_function
reference: opcert_reference.operators.unary:sin
accuracy: {rule: transcendental, cancels: true, turns: [-1.5707963267948966, 1.5707963267948966], period: 6.283185307179586}
examples:
  - {types: F32, x: [0, 1, -4, .inf], out: [0, 0.84147098, 0.7568025, .nan]}
