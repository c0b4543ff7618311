version: 1
operator: elu
summary: x above zero, and alpha * (exp(x) - 1) elsewhere.
use: real_function
attributes:
  alpha: {summary: The gain of the part below zero., type: number, default: 1}
reference: opcert_reference.operators.activation:elu
accuracy: {rule: transcendental, gain: "opcert_reference.operators.activation:elu_gain"}
defaults: {alpha: 0.3}
groups:
  use: real_function_groups
  alpha: {alpha: [1, 1.6732632, -0.5], stimuli: [ordinary, extremes], shape: [[19], [1031]]}
  attribute_tables: {use: same_table, alpha: [1, 2]}
examples:
  - {types: F32, x: [3, 0, -1, -.inf], alpha: 2, out: [3, 0, -1.2642411, -2]}
