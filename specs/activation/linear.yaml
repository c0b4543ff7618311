version: 1
operator: linear
summary: alpha * x + beta.
use: real_function
attributes:
  alpha: {summary: The factor., type: number, default: 1}
  beta: {summary: The offset., type: number, default: 0}
reference: opcert_reference.operators.activation:linear
accuracy: {rule: own, function: "opcert_reference.operators.activation:linear_bound", uncancelled: "opcert_reference.operators.activation:linear_uncancelled"}
linear: [x]
defaults: {alpha: 1.7, beta: -0.6}
groups:
  use: real_function_groups
  coefficients: {shape: [[131]], rows: [{alpha: 1, beta: 2}, {alpha: 0.5, beta: 0}, {alpha: 0, beta: 3}, {alpha: -1, beta: 0.3}, {alpha: -1.001, beta: 0.3}]}
  attribute_tables: {use: same_table, rows: [{alpha: 0.5, beta: 1}, {alpha: 0.5, beta: -1}, {alpha: -1, beta: -1}]}
examples:
  - {types: F32, x: [-4, 3], alpha: 0.5, beta: 1, out: [-1, 2.5]}
