version: 1
operator: hard_swish
summary: x * min(max(x + 3, 0), 6) / 6.
semantics: -infinity gives 0 or NaN.
use: real_function
reference: opcert_reference.operators.activation:hard_swish
accuracy: {rule: own, function: "opcert_reference.operators.activation:hard_swish_bound"}
examples:
  - {types: F32, x: [-4, -1.5, 1.5, 4], out: [0, -0.375, 1.125, 4]}
