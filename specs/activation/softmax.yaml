version: 1
operator: softmax
summary: exp(beta * x), divided by its sum along an axis.
semantics: A row that holds NaN or +infinity, or nothing but -infinity, is all NaN.
inputs:
  x: {shape: [rows_before, length]}
output: {range: [0, 1]}
attributes:
  axis: {summary: The axis along which results sum to 1., type: int, default: -1}
  beta: {summary: A positive factor on x., type: number, default: 1}
types: {use: real_types}
reference: opcert_reference.operators.softmax:softmax
accuracy: {rule: own, function: "opcert_reference.operators.softmax:softmax_bound"}
defaults: {rows_before: 3, length: 19, quantization: fixed}
groups: {use: [softmax_groups, softmax_layers]}
invalid:
  - {why: axis out of range, valid: {}, change: {axis: 2}}
examples:
  - {types: F32, x: [[1000, 1000], [0, -.inf]], out: [[0.5, 0.5], [1, 0]]}
  - {types: F32, x: [[0], [2]], axis: 0, beta: 0.5, out: [[0.26894143], [0.7310586]]}
