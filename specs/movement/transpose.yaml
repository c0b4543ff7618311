version: 1
operator: transpose
summary: Reorders the axes.
semantics: Output axis i is input axis permutation[i], as in NumPy.
inputs: [x]
attributes:
  permutation: {summary: The input axis of each output axis., type: ints}
types: {use: all_types}
reference: opcert_reference.operators.movement:transpose
accuracy: moved
defaults: {shape: [3, 5, 7], permutation: [1, 2, 0], quantization: shared}
groups:
  use: [moving_groups, transpose_layers]
  permutations:
    - {shape: [[2, 3, 5], [3, 3, 3], [4, 1, 5]], permutation: [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]]}
    - {shape: [[2, 3, 4, 5], [1, 3, 1, 5]], permutation: [[0, 3, 1, 2], [0, 2, 3, 1], [0, 2, 1, 3], [3, 0, 2, 1], [1, 3, 0, 2]]}
    - {shape: [[2, 3, 2, 4, 3]], permutation: [[4, 0, 3, 1, 2], [0, 2, 3, 4, 1]]}
  tiles: {permutation: [[1, 0]], shape: [[1, 9], [4, 4], [3, 5], [8, 8], [7, 9], [16, 16], [17, 15], [33, 31], [65, 34]]}
  empty: {shape: [[0, 2, 3], [2, 0, 3], [2, 3, 0]]}
  large: {permutation: [[1, 0]], shape: [[257, 259], [2, 65537]]}
invalid:
  - {why: axis named twice, valid: {shape: [3, 3, 3]}, change: {permutation: [1, 1, 0]}}
  - {why: output of the inverse permutation, valid: {}, change: {out: [7, 3, 5]}}
examples:
  - {types: S32, x: [[[1, 2, 3]], [[4, 5, 6]]], permutation: [1, 2, 0], out: [[[1, 4], [2, 5], [3, 6]]]}
