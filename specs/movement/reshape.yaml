version: 1
operator: reshape
summary: Gives the same elements, in the same row-major order, another shape.
inputs: [x]
attributes:
  new_shape: {summary: "The output's shape. One size may be -1, which stands for what is left. A 0 is a size of 0.", type: ints}
types: {use: all_types}
reference: opcert_reference.operators.movement:reshape
accuracy: moved
defaults: {shape: [6, 19], new_shape: [19, 2, 3], quantization: shared}
groups:
  use: moving_groups
  shapes:
    - {shape: [[2, 3, 4, 5]], new_shape: [[120], [6, 20], [5, 4, 3, 2], [2, 12, 5], [2, 1, 3, 2, 2, 5]]}
    - {rows: [{shape: [], new_shape: [1, 1]}, {shape: [1, 1], new_shape: []}, {shape: [35], new_shape: [1, 5, 7]}]}
  inferred: {shape: [[2, 3, 4, 5]], new_shape: [[-1], [-1, 8], [3, -1, 5], [24, 5, -1]]}
  # With gaps, rows of two lengths meet, and no one copy serves.
  row_lengths:
    shape: [[4, 3, 8]]
    new_shape: [[12, 8], [4, 24], [24, 4], [32, 3], [96, 1]]
    gaps: [x, out, [x, out]]
  tails: {shape: [[1, 3], [2, 4], [3, 5], [17, 1], [3, 11], [5, 13], [3, 43]], new_shape: [[-1]]}
  empty: {rows: [{shape: [3, 0], new_shape: [0, 5]}, {shape: [2, 0, 3], new_shape: [-1, 2]}]}
  large: {shape: [[257, 259]], new_shape: [[259, 257]], gaps: x}
  mixed:
    use: mixed_moving
    sample: 10
    shape: [[48], [3, 16], [1, 4, 4, 3], [48, 1]]
    new_shape: [[1, -1], [6, 8], [2, 3, -1, 2], [-1, 1, 1]]
    constant: [none, none, x]
invalid:
  - {why: another number of elements, valid: {}, change: {x: [6, 20]}}
  - {why: two sizes to infer, valid: {new_shape: [114, 1]}, change: {new_shape: [-1, -1]}}
  - {why: what is left is not whole, valid: {shape: [4, 3], new_shape: [-1, 4]}, change: {x: [13, 1]}}
  - {why: output of another shape, valid: {}, change: {out: [19, 3, 2]}}
examples:
  - {types: S32, x: [[1, 2, 3], [4, 5, 6]], new_shape: [-1, 2], out: [[1, 2], [3, 4], [5, 6]]}
