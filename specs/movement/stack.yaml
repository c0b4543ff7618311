version: 1
operator: stack
summary: Joins tensors of one shape along a new axis.
inputs:
  x: {variadic: true}
attributes:
  axis: {summary: "The new axis, counted in the output; -1 is its last.", type: int, default: 0}
types: {use: all_types}
reference: opcert_reference.operators.movement:stack
accuracy: moved
defaults: {x: [[3, 19], [3, 19]], quantization: shared}
groups:
  use: moving_groups
  axes:
    - {x: [[[2, 4, 5], [2, 4, 5], [2, 4, 5]]], axis: [0, 1, 2, 3, -1, -2, -4]}
    - {x: [[[3, 3], [3, 3], [3, 3]], [[1, 5], [1, 5]]], axis: [0, 1, -1]}
    - {x: [[[], [], []], [[7]]], axis: [0, -1]}
    - {x: [[[2, 3, 2, 3], [2, 3, 2, 3]]], axis: [2, 4]}
  many: {x: [[[5], [5], [5], [5]], [[3], [3], [3], [3], [3], [3], [3], [3], [3], [3], [3], [3], [3], [3], [3], [3], [3]]], axis: [0, 1]}
  tails:
    axis: [1, 2]
    x: [[[2, 1], [2, 1]], [[2, 7], [2, 7]], [[2, 8], [2, 8]], [[2, 17], [2, 17]], [[2, 33], [2, 33]], [[2, 65], [2, 65]]]
  mixed_operands: {constant: [x0, x1], axis: [0, -1]}
  operand_strides: {rows: [{gaps: x0}, {gaps: x1}, {unaligned: x1}], axis: [0, 2]}
  same_input: {same: true, axis: [0, -1]}
  empty: {x: [[[0, 3], [0, 3]], [[3, 0], [3, 0]]], axis: 1}
  large: {x: [[[65537], [65537]]], axis: 1}
  mixed:
    use: mixed_moving
    sample: 12
    x: [[[4, 16], [4, 16]], [[3, 1], [3, 1], [3, 1]], [[2, 3, 9], [2, 3, 9], [2, 3, 9], [2, 3, 9]], [[1, 2, 3, 4], [1, 2, 3, 4]]]
    axis: [0, 1, 2, -1, -2]
    constant: [none, none, x1]
invalid:
  - {why: shapes differ, valid: {}, change: {x1: [3, 18]}}
  - {why: axis out of range, valid: {axis: 2}, change: {axis: 3}}
  - {why: output of the axis before, valid: {axis: -1}, change: {out: [3, 2, 19]}}
examples:
  - {types: S32, x: [[1, 2, 3], [4, 5, 6]], out: [[1, 2, 3], [4, 5, 6]]}
  - {types: S32, x: [[1, 2, 3], [4, 5, 6]], axis: -1, out: [[1, 4], [2, 5], [3, 6]]}
