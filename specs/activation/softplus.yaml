version: 1
operator: softplus
summary: ln(1 + exp(x)).
semantics: The result is finite for a large x, although exp(x) is not.
use: real_function
reference: opcert_reference.operators.activation:softplus
accuracy: {rule: transcendental, cancels: true}
examples:
  - {types: F32, x: [0, 100, -.inf], out: [0.6931472, 100, 0]}
