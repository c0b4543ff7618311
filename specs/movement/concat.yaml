version: 1
operator: concat
summary: Joins any number of tensors along an axis.
semantics: Each input is requantized to the output's parameters.
inputs:
  x: {variadic: true}
attributes:
  axis: {summary: The axis along which the sizes add., type: int, default: 0}
types: {use: all_types}
reference: opcert_reference.operators.movement:concat
accuracy: moved
defaults: {x: [[3, 19], [2, 19]], quantization: shared}
groups:
  use: moving_groups
  axes:
    rows:
      - {x: [[5]], axis: 0}
      - {x: [[1], [1]], axis: -1}
      - {x: [[1, 3, 4, 5], [2, 3, 4, 5]], axis: 0}
      - {x: [[1, 3, 4, 5], [2, 3, 4, 5]], axis: -4}
      - {x: [[2, 3, 4, 5], [2, 1, 4, 5], [2, 2, 4, 5]], axis: 1}
      - {x: [[2, 3, 1, 5], [2, 3, 4, 5]], axis: -2}
      - {x: [[2, 3, 4, 5], [2, 3, 4, 2], [2, 3, 4, 1]], axis: 3}
      - {x: [[2, 2, 3, 2, 2], [2, 2, 1, 2, 2]], axis: 2}
      - {x: [[2, 1], [2, 2], [2, 3], [2, 1], [2, 5], [2, 1], [2, 4], [2, 2], [2, 3]], axis: 1}
      - {x: [[2], [2], [2], [2], [2], [2], [2], [2], [2], [2], [2], [2], [2], [2], [2], [2], [2]], axis: 0}
  tails:
    axis: -1
    x:
      - [[2, 1], [2, 3]]
      - [[2, 4], [2, 4]]
      - [[2, 7], [2, 9]]
      - [[2, 8], [2, 15]]
      - [[2, 16], [2, 17]]
      - [[2, 31], [2, 32], [2, 33]]
      - [[2, 65], [2, 63], [2, 64]]
      - [[2, 129], [2, 257]]
  mixed_operands: {constant: [x0, x1], rows: [{axis: 0}, {x: [[2, 3], [2, 5]], axis: 1}]}
  operand_strides: {rows: [{gaps: x0}, {gaps: x1}, {unaligned: x1}], axis: [0, 1], x: [[[2, 5], [2, 5]]]}
  same_input: {same: true, x: [[[2, 5], [2, 5]]], axis: [0, 1]}
  empty: {rows: [{x: [[0, 3], [2, 3]]}, {x: [[2, 3], [0, 3], [1, 3]]}, {x: [[2, 3], [2, 0]], axis: 1}, {x: [[2, 0], [1, 0]]}]}
  large: {rows: [{x: [[65537], [3]]}, {x: [[65537, 1], [65537, 1]], axis: 1}]}
  quantization:
    for: quantized
    quantization: [distinct, same_scale, like_first, like_last, powers, ends, narrow]
    rows: [{axis: 0}, {x: [[5, 17], [5, 3], [5, 35]], axis: 1}]
invalid:
  - {why: other axes differ, valid: {}, change: {x1: [2, 18]}}
  - {why: axis out of range, valid: {}, change: {axis: 2}}
examples:
  - {types: S32, x: [[[1], [2]], [[3, 4], [5, 6]]], axis: -1, out: [[1, 3, 4], [2, 5, 6]]}
  - types: QASYMM8
    x: [{codes: [14], scale: 0.5, zero_point: 10}, {codes: [12], scale: 0.25, zero_point: 0}]
    out: {codes: [3, 4], scale: 1, zero_point: 1}
