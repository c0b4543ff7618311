version: 1
operator: gather
summary: Takes slices of x along an axis, as numpy.take does.
semantics: The axes of the indices replace that axis. An index out of range is undefined.
inputs:
  x: {}
  indices: {shape: [picks], type: S32}
attributes:
  axis: {summary: The axis that is indexed., type: int, default: 0}
  negative_indices: {use: negative_indices}
types: {use: indexed_types}
reference: opcert_reference.operators.indexing:gather
domain: opcert_reference.operators.indexing:gather_domain
accuracy: moved
defaults: {shape: [5, 19], picks: [7], quantization: shared}
groups:
  use: [moving_groups, gather_layers]
  axes:
    shape: [[3, 4, 5]]
    pairwise: {axis: [0, 1, 2, -1, -3], picks: [[], [1], [9], [2, 3]], constant: [none, indices, x]}
  negative: {negative_indices: true, shape: [[3, 4, 5]], picks: [[35]], axis: [0, 1, -1], constant: [none, indices]}
  tails:
    - {shape: [[5, 1], [5, 3], [5, 8], [5, 15], [5, 17], [5, 33], [5, 67]]}
    - {shape: [[300]], picks: [[3], [8], [17], [67]]}
  index_strides: {picks: [[2, 3]], rows: [{gaps: indices}, {unaligned: indices}]}
  empty: {rows: [{picks: [0]}, {shape: [5, 0]}]}
  large: {rows: [{shape: [65539], picks: [67]}, {shape: [3], picks: [65537]}]}
  mixed:
    use: mixed_moving
    sample: 20
    shape: [[3, 4, 5], [5, 3, 16], [4, 7, 1]]
    picks: [[], [1], [9], [2, 3]]
    axis: [0, 1, -1, -2]
    negative_indices: all
    constant: [none, indices]
invalid:
  - {why: axis out of range, valid: {}, change: {axis: 2}}
  - {why: indices that are not integers, for: F32, valid: {}, change: {types: {indices: F32}}}
examples:
  - {types: S32, x: [[1, 2, 3], [4, 5, 6]], indices: [-1, 0], axis: 1, negative_indices: true, out: [[3, 1], [6, 4]]}
