version: 1
operator: reverse
summary: Reverses the order of the elements along some axes.
inputs: [x]
attributes:
  axes: {summary: The axes to reverse; negative ones count from the end., type: ints}
types: {use: all_types}
reference: opcert_reference.operators.movement:reverse
accuracy: moved
defaults: {shape: [3, 19], axes: [1], quantization: shared}
groups:
  use: moving_groups
  axes:
    - shape: [[2, 3, 4, 5]]
      axes: [[], [0], [1], [2], [3], [-1], [-4], [0, 1], [1, 2], [3, 2], [0, 2], [1, -1], [0, 1, 3], [0, 1, 2, 3]]
    - {shape: [[9], [3, 1, 4], [2, 3, 2, 2, 3]], axes: [[0], [-1]]}
    - {shape: [[3, 1, 4], [3, 4, 1]], axes: [[0, 1, 2]]}
  tails:
    - {shape: [[2, 2], [2, 3], [2, 4], [2, 5], [2, 7], [2, 8], [2, 9], [2, 15], [2, 16], [2, 17], [2, 31], [2, 32], [2, 33], [2, 65], [2, 129]]}
    - {shape: [[19, 1], [3, 7], [3, 16], [3, 33]], axes: [[0]]}
  outer_strides: {axes: [[0], [0, 1]], gaps: [x, out]}
  empty: {shape: [[0, 3], [3, 0]]}
  large: {shape: [[65537]], axes: [[0]]}
  mixed:
    use: mixed_moving
    sample: 15
    shape: [[2, 3, 16], [3, 4, 9], [2, 5, 4, 3]]
    axes: [[0], [1], [-1], [-2, -1], [2, 0], [0, 1, 2]]
invalid:
  - {why: axis out of range, valid: {}, change: {axes: [2]}}
  - {why: axis named twice, valid: {}, change: {axes: [1, -1]}}
  - {why: output of another shape, valid: {}, change: {out: [19, 3]}}
examples:
  - {types: S32, x: [[1, 2, 3], [4, 5, 6]], axes: [-1], out: [[3, 2, 1], [6, 5, 4]]}
  - {types: S32, x: [[1, 2, 3], [4, 5, 6]], axes: [0, 1], out: [[6, 5, 4], [3, 2, 1]]}
