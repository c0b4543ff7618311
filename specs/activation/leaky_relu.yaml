version: 1
operator: leaky_relu
summary: x, or alpha * x below zero.
use: real_function
attributes:
  alpha: {summary: "The slope below zero, of either sign and any size.", type: number, default: 0.01}
reference: opcert_reference.operators.activation:leaky_relu
accuracy: {rule: correctly_rounded, rounds_attributes: true, branches: true}
defaults: {alpha: 0.3}
groups:
  use: real_function_groups
  # max(x, alpha * x) is right only up to a slope of 1.
  slopes:
    - {alpha: [0.01, 0.2, 0.2001, 0, 0.5, -0.7, 2.5], shape: [[131]]}
    - {for: float, alpha: [-0.7, 2.5], stimuli: [extremes, infinity], shape: [[131]]}
  attribute_tables: {use: same_table, alpha: [0.2, 0.5]}
examples:
  - {types: F32, x: [-4, 3, .nan], alpha: 2.5, out: [-10, 3, .nan]}
