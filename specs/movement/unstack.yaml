version: 1
operator: unstack
summary: Gives each slice of x along an axis as an output of its own, without that axis.
inputs: [x]
output: {variadic: true}
attributes:
  axis: {summary: The axis that is removed. Its size is the number of outputs., type: int, default: 0}
types: {use: all_types}
reference: opcert_reference.operators.movement:unstack
accuracy: moved
defaults: {shape: [3, 2, 19], quantization: shared}
groups:
  use: moving_groups
  axes:
    - {shape: [[2, 3, 4, 5]], axis: [0, 1, 2, 3, -1, -2, -4]}
    - {shape: [[3, 3, 3], [1, 4, 1]], axis: [0, 1, 2]}
    - {shape: [[5], [2, 3, 2, 2, 3]], axis: [0, -1]}
  many: {rows: [{shape: [9, 5]}, {shape: [5, 19], axis: 1}]}
  tails:
    - {shape: [[2, 3], [2, 7], [2, 8], [2, 17], [2, 33], [2, 65]]}
    - {shape: [[7, 2], [8, 3], [17, 4], [33, 2], [65, 3]], axis: 1}
  piece_strides: {rows: [{gaps: x}, {gaps: out0}, {gaps: out1}, {unaligned: out1}], shape: [[5, 3, 2]], axis: [1, 2]}
  empty: {rows: [{shape: [2, 0]}, {shape: [0, 3], axis: 1}]}
  large: {shape: [[65537, 2]], axis: 1}
  mixed:
    use: mixed_moving
    sample: 12
    shape: [[4, 4], [3, 2, 8], [2, 1, 5], [1, 3, 5, 4]]
    axis: [0, 1, -1, -2]
invalid:
  - {why: more slices than outputs, valid: {}, change: {x: [4, 2, 19]}}
  - {why: fewer slices than outputs, valid: {}, change: {x: [2, 2, 19]}}
  - {why: axis out of range, valid: {}, change: {axis: 3}}
  - {why: output that keeps the axis, valid: {}, change: {out1: [1, 2, 19]}}
examples:
  - {types: S32, x: [[1, 2, 3], [4, 5, 6]], axis: 1, out: [[1, 4], [2, 5], [3, 6]]}
