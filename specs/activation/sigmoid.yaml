version: 1
operator: sigmoid
summary: 1 / (1 + exp(-x)).
inputs: [x]
output: {range: [0, 1]}
types: {use: real_types}
reference: opcert_reference.operators.activation:sigmoid
accuracy: {rule: transcendental, cancels: true}
defaults: {quantization: fixed}
groups: {use: [unary_groups, unary_float_groups, unary_quantized_groups, unary_in_place_groups]}
invalid: {use: unary_invalid}
examples:
  - {types: F32, x: [0, 1, -.inf, 100], out: [0.5, 0.7310586, 0, 1]}
