version: 1
operator: sigmoid
summary: 1 / (1 + exp(-x)).
use: real_function
output: {range: [0, 1]}
reference: opcert_reference.operators.activation:sigmoid
accuracy: {rule: transcendental, cancels: true}
defaults: {quantization: fixed}
examples:
  - {types: F32, x: [0, 1, -.inf, 100], out: [0.5, 0.7310586, 0, 1]}
