version: 1
operator: broadcast_to
summary: Repeats x along its axes of size 1, and along new leading axes.
semantics: The shapes are aligned at their last axes. Each size of x is 1 or the output's, as in numpy.broadcast_to.
inputs: [x]
attributes:
  new_shape: {summary: The output's shape., type: ints}
types: {use: all_types}
reference: opcert_reference.operators.movement:broadcast_to
accuracy: moved
defaults: {shape: [3, 1, 19], new_shape: [2, 3, 2, 19], quantization: shared}
groups:
  use: moving_groups
  axes:
    - new_shape: [[2, 3, 5]]
      shape: [[2, 3, 5], [1, 3, 5], [2, 1, 5], [2, 3, 1], [1, 1, 5], [1, 3, 1], [2, 1, 1], [1, 1, 1]]
    - {new_shape: [[2, 3, 4, 5]], shape: [[1, 3, 1, 5], [2, 1, 4, 1], [2, 1, 1, 5]]}
    - {new_shape: [[2, 3, 2, 4, 3]], shape: [[1, 3, 1, 4, 1], [2, 1, 2, 1, 3]]}
    - {new_shape: [[3, 1, 4, 1]], shape: [[3, 1, 1, 1], [1, 1, 4, 1]]}
    - {new_shape: [[2, 3, 2, 2, 3, 2]], shape: [[2, 1, 2, 1, 3, 1]]}
  new_axes:
    - {new_shape: [[3, 3, 3]], shape: [[], [1], [3], [3, 1], [1, 3], [3, 3]]}
    - {new_shape: [[1, 1, 7]], shape: [[7]]}
  tails:
    - {shape: [[2, 1]], new_shape: [[2, 2], [2, 3], [2, 7], [2, 8], [2, 15], [2, 17], [2, 33], [2, 65]]}
    - zip: {shape: [[3], [8], [17], [33]], new_shape: [[5, 3], [7, 8], [3, 17], [9, 33]]}
  column_strides: {shape: [[3, 1]], new_shape: [[3, 19]], gaps: [x, out]}
  empty: {rows: [{shape: [1, 3], new_shape: [0, 3]}, {shape: [3, 1], new_shape: [3, 0]}, {shape: [0], new_shape: [2, 0]}]}
  large: {shape: [[2]], new_shape: [[65537, 2]]}
  mixed:
    use: mixed_moving
    sample: 15
    shape: [[16], [4, 1], [3, 1, 16], [3, 4, 1], [1, 4, 16]]
    new_shape: [[3, 4, 16], [2, 3, 4, 16], [1, 3, 4, 16]]
    constant: [none, none, x]
invalid:
  - {why: size that is neither 1 nor the output's, valid: {shape: [1, 3], new_shape: [4, 3]}, change: {x: [2, 3]}}
  - {why: output that would have to expand, valid: {shape: [1, 3], new_shape: [1, 3]}, change: {x: [2, 3]}}
  - {why: output of a lower rank, valid: {shape: [3], new_shape: [3]}, change: {x: [1, 3]}}
examples:
  - {types: S32, x: [[1], [2]], new_shape: [2, 2, 3], out: [[[1, 1, 1], [2, 2, 2]], [[1, 1, 1], [2, 2, 2]]]}
