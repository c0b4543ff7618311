version: 1
operator: split
summary: Cuts a tensor into pieces along an axis.
inputs: [x]
output: {variadic: true}
attributes:
  axis: {summary: The axis that is cut., type: int, default: 0}
  sizes: {summary: "Each output's size along that axis. They add up to that of x, and may be 0.", type: ints}
types: {use: all_types}
reference: opcert_reference.operators.movement:split
accuracy: moved
defaults: {shape: [5, 19], sizes: [3, 2], quantization: shared}
groups:
  use: moving_groups
  axes:
    - {shape: [[6, 6, 6]], axis: [0, 1, 2, -1, -3], sizes: [[3, 3], [1, 3, 2]]}
    - {shape: [[2, 4, 4, 4], [1, 4, 4, 4, 3]], axis: [1, 2, 3], sizes: [[3, 1]]}
    - {shape: [[5]], sizes: [[5], [1, 4], [1, 1, 1, 1, 1]]}
  many: {shape: [[2, 38]], axis: 1, sizes: [[1, 2, 3, 1, 5, 1, 4, 2, 3, 2, 2, 2, 2, 2, 2, 2, 2]]}
  tails:
    axis: -1
    rows:
      - {shape: [2, 4], sizes: [1, 3]}
      - {shape: [2, 8], sizes: [4, 4]}
      - {shape: [2, 16], sizes: [7, 9]}
      - {shape: [2, 23], sizes: [8, 15]}
      - {shape: [2, 33], sizes: [16, 17]}
      - {shape: [2, 96], sizes: [31, 32, 33]}
      - {shape: [2, 192], sizes: [65, 63, 64]}
      - {shape: [2, 386], sizes: [129, 257]}
  piece_strides: {rows: [{gaps: x}, {gaps: out0}, {gaps: out1}, {unaligned: out1}], shape: [[5, 5]], axis: [0, 1]}
  empty:
    - {shape: [[3, 3]], sizes: [[0, 1, 2], [2, 0, 1], [1, 2, 0]], axis: [0, 1]}
    - {rows: [{shape: [5, 0]}, {shape: [0, 3], sizes: [0, 0]}]}
  large: {shape: [[65540]], sizes: [[65537, 3]]}
  mixed:
    use: mixed_moving
    sample: 15
    shape: [[8, 8], [2, 8, 8], [1, 8, 8, 8]]
    axis: [-1, -2, 1]
    sizes: [[4, 4], [2, 2, 2, 2], [1, 7], [3, 1, 4], [5, 0, 3]]
invalid:
  - {why: sizes fall short of the axis, valid: {}, change: {x: [6, 19]}}
  - {why: sizes exceed the axis, valid: {}, change: {x: [4, 19]}}
  - {why: axis out of range, valid: {}, change: {axis: 2}}
  - {why: output of another shape, valid: {}, change: {out1: [3, 19]}}
examples:
  - {types: S32, x: [[1, 2, 3], [4, 5, 6]], axis: -1, sizes: [1, 2], out: [[[1], [4]], [[2, 3], [5, 6]]]}
