version: 1
operator: exp
summary: e to the power of x.
use: real_function
reference: opcert_reference.operators.unary:exp
accuracy: transcendental
defaults: {span: 2}
groups:
  use: real_function_groups
  spans: {for: quantized, span: [0.5, 8], shape: [[1031]]}
examples:
  - {types: F32, x: [0, 1, -.inf, 89], out: [1, 2.7182817, 0, .inf]}
