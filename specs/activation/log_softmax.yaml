version: 1
operator: log_softmax
summary: beta * x, less the logarithm of the sum of exp(beta * x) along an axis.
semantics: >-
  The result is finite wherever the row is, even where softmax would underflow. A row that holds NaN or +infinity, or
  nothing but -infinity, is all NaN.
inputs:
  x: {shape: [rows_before, length]}
output: {range: [-16, 0]}
attributes:
  axis: {summary: The axis of the sum., type: int, default: -1}
  beta: {summary: A positive factor on x., type: number, default: 1}
types: [{use: floats}, QASYMM8, QASYMM8_SIGNED]
reference: opcert_reference.operators.softmax:log_softmax
accuracy: {rule: own, function: "opcert_reference.operators.softmax:log_softmax_bound"}
defaults: {rows_before: 3, length: 19, quantization: fixed}
groups:
  use: softmax_groups
  accumulator: {for: float, stimuli: one_sign, length: [1499, 4099], rows_before: 1}
  # Along an axis of one element the result is zero, whatever else the case combines.
  mixed: {use: mixed_rows, x: [[2, 35], [9, 8], [3, 17, 4], [2, 2, 19], [2, 5, 3, 16]], beta: [1, 1, 0.7]}
invalid:
  - {why: axis out of range, valid: {}, change: {axis: 2}}
examples:
  - {types: F32, x: [[1000, 1000], [0, -.inf], [-500, 500]], out: [[-0.6931472, -0.6931472], [0, -.inf], [-1000, 0]]}
  - {types: F32, x: [[0], [2]], axis: 0, beta: 0.5, out: [[-1.3132616875], [-0.3132616875]]}
