version: 1
operator: gather_nd
summary: Takes the elements or slices of x that tuples of indices name.
semantics: >-
  The last axis of the indices holds the tuples. Output [b..., p..., r...] is x[b..., indices[b..., p..., :], r...],
  where b runs over the first `batch_dims` axes of both inputs. An index out of range is undefined.
inputs:
  x: {}
  indices: {shape: [picks, depth], type: S32}
attributes:
  batch_dims: {summary: The number of leading axes that x and the indices share., type: int, default: 0}
  negative_indices: {use: negative_indices}
types: {use: indexed_types}
reference: opcert_reference.operators.indexing:gather_nd
domain: opcert_reference.operators.indexing:gather_nd_domain
accuracy: moved
defaults: {shape: [3, 5, 19], picks: [7], depth: 2, quantization: shared}
groups:
  use: moving_groups
  depths:
    - {shape: [[3, 4, 5]], depth: [1, 2, 3], picks: [[], [9], [2, 3]]}
    - {rows: [{shape: [9], depth: 1}, {shape: [3, 2, 4, 5], depth: 4}, {shape: [2, 3, 4, 2, 3], depth: 3}]}
  batches:
    - {batch_dims: 1, shape: [[3, 4, 5]], depth: [1, 2], picks: [[3], [3, 7], [3, 2, 3]]}
    - {batch_dims: 2, shape: [[2, 3, 4, 5]], depth: [1, 2], picks: [[2, 3], [2, 3, 4]]}
  negative:
    negative_indices: true
    shape: [[3, 4, 5]]
    constant: [none, indices]
    rows: [{picks: [19], depth: 1}, {picks: [35], depth: 3}, {picks: [3, 12], batch_dims: 1}]
  tails:
    - {shape: [[5, 1], [5, 3], [5, 8], [5, 15], [5, 17], [5, 33], [5, 67]], depth: 1}
    - {shape: [[17, 19]], picks: [[3], [8], [17], [67]]}
  index_strides: {picks: [[2, 3]], rows: [{gaps: indices}, {unaligned: indices}, {gaps: x, depth: 3}]}
  empty: {rows: [{picks: [0]}, {shape: [3, 5, 0]}, {shape: [0, 5, 3], picks: [0, 2], batch_dims: 1}]}
  large: {rows: [{shape: [2, 65539], picks: [67]}, {shape: [3, 2], picks: [65537]}]}
  mixed:
    use: mixed_moving
    sample: 15
    shape: [[3, 4, 5], [3, 5, 16], [3, 7, 2, 1]]
    picks: [[3], [3, 5], [3, 1, 2]]
    depth: [1, 2]
    batch_dims: [0, 0, 1]
    negative_indices: all
    constant: [none, indices]
invalid:
  - {why: tuple longer than the rank, valid: {depth: 3}, change: {indices: [7, 4]}}
  - {why: batch axes differ, valid: {batch_dims: 1, picks: [3, 2]}, change: {x: [4, 5, 19]}}
  - {why: indices that are not integers, for: F32, valid: {}, change: {types: {indices: F32}}}
examples:
  - {types: S32, x: [[1, 2, 3], [4, 5, 6]], indices: [[1, 0], [0, -1]], negative_indices: true, out: [4, 3]}
  - {types: S32, x: [[1, 2, 3], [4, 5, 6]], indices: [[1], [0]], out: [[4, 5, 6], [1, 2, 3]]}
  - {types: S32, x: [[1, 2, 3], [4, 5, 6]], indices: [[1], [0]], batch_dims: 1, out: [2, 4]}
