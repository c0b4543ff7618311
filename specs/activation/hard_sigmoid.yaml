version: 1
operator: hard_sigmoid
summary: alpha * x + beta, brought into the range from 0 to 1.
semantics: NaN stays NaN.
use: real_function
output: {range: [0, 1]}
attributes:
  alpha: {summary: "The slope: 1/6 in PyTorch, and 0.2 in ONNX.", type: number, default: 0.16666667}
  beta: {summary: The value at zero., type: number, default: 0.5}
reference: opcert_reference.operators.activation:hard_sigmoid
accuracy: {rule: own, function: "opcert_reference.operators.activation:hard_sigmoid_bound"}
defaults: {quantization: fixed, span: 4}
groups:
  use: real_function_groups
  coefficients: {shape: [[131]], rows: [{alpha: 0.2}, {beta: 0.6}, {alpha: 0.5, beta: 0}, {alpha: -0.3, beta: 1.25}]}
  attribute_tables: {use: same_table, rows: [{alpha: 0.1}, {alpha: 0.3}, {alpha: 0.3, beta: 0.1}]}
examples:
  - {types: F32, x: [-4, 1, 3, .nan], alpha: 0.25, out: [0, 0.75, 1, .nan]}
