version: 1
operator: tanh
summary: The hyperbolic tangent of x.
use: real_function
output: {range: [-1, 1]}
reference: opcert_reference.operators.activation:tanh
accuracy: {rule: transcendental, cancels: true}
defaults: {quantization: fixed, span: 4}
examples:
  - {types: F32, x: [0, 1, -.inf, 100], out: [0, 0.76159416, -1, 1]}
