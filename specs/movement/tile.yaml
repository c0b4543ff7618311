version: 1
operator: tile
summary: Repeats the whole tensor along each axis.
semantics: Along each axis, output position i is input position i modulo the input's size.
inputs: [x]
attributes:
  repeats: {summary: The number of copies along each axis., type: ints}
types: {use: all_types}
reference: opcert_reference.operators.movement:tile
accuracy: moved
defaults: {shape: [3, 19], repeats: [2, 3], quantization: shared}
groups:
  use: moving_groups
  axes:
    - shape: [[2, 3, 5], [3, 1, 2]]
      repeats: [[3, 1, 1], [1, 2, 1], [1, 1, 3], [2, 3, 1], [2, 1, 3], [1, 3, 2], [4, 2, 3]]
    - rows:
        - {shape: [5], repeats: [3]}
        - {shape: [2, 3], repeats: [1, 1]}
        - {shape: [4, 1], repeats: [1, 19]}
        - {shape: [2, 3, 2, 3], repeats: [2, 1, 3, 2]}
        - {shape: [2, 1, 3, 2, 2], repeats: [1, 2, 2, 1, 3]}
        - {shape: [2, 2, 1, 2, 3, 2], repeats: [2, 1, 2, 2, 1, 2]}
  # A kernel that doubles what it has written so far must stop between two powers of two.
  counts: {shape: [[2, 3]], repeats: [[1, 5], [1, 8], [7, 1], [1, 17]]}
  tails: {shape: {use: two_row_tails}}
  empty: {rows: [{shape: [0, 3]}, {shape: [3, 0]}, {repeats: [0, 2]}, {repeats: [2, 0]}]}
  large: {shape: [[2]], repeats: [[65537]]}
  mixed:
    use: mixed_moving
    sample: 15
    shape: [[2, 3, 4], [1, 5, 16], [3, 2, 1], [1, 1, 9]]
    repeats: [[2, 1, 1], [1, 3, 1], [1, 1, 4], [3, 2, 1], [2, 2, 3]]
invalid:
  - {why: too few counts, valid: {repeats: [1, 3]}, change: {repeats: [3]}}
  - {why: negative count, valid: {repeats: [0, 3]}, change: {repeats: [-1, 3]}}
  - {why: output of another shape, valid: {}, change: {out: [9, 38]}}
examples:
  - {types: S32, x: [[1, 2], [3, 4]], repeats: [2, 2], out: [[1, 2, 1, 2], [3, 4, 3, 4], [1, 2, 1, 2], [3, 4, 3, 4]]}
