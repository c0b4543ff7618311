version: 1
operator: silu
summary: x / (1 + exp(-x)).
semantics: -infinity gives 0 or NaN.
use: real_function
reference: opcert_reference.operators.activation:silu
accuracy: {rule: gated, turns: [-1.2784645]}
examples:
  - {types: F32, x: [0, 1, -1, 100], out: [0, 0.7310586, -0.26894142, 100]}
