version: 1
operator: scatter_nd
summary: A copy of x, with updates at the elements or slices that tuples of indices name.
semantics: >-
  The last axis of the indices holds the tuples. updates[p..., r...] goes to output [indices[p..., :], r...].
  With a reduction it is combined with what is there, starting from x, and tuples may repeat; integers wrap, and NaN
  propagates. Without one, two tuples that name the same place are undefined. So is an index out of range.
inputs:
  x: {shape: [places, slice]}
  indices: {shape: [picks, depth], type: S32}
  updates: {shape: [picks, slice]}
attributes:
  reduction: {summary: How an update meets the value in its place. Quantized and BOOL tensors take none., values: [none, add, mul, max, min], default: none}
  negative_indices: {use: negative_indices}
types: {use: indexed_types}
reference: opcert_reference.operators.scatter:scatter_nd
domain: opcert_reference.operators.indexing:scatter_nd_domain
accuracy: {rule: partly_moved, function: opcert_reference.operators.scatter:scatter_nd_bound}
defaults: {places: [7], depth: 1, slice: [19], picks: [4], quantization: shared}
groups:
  use: moving_groups
  depths:
    - picks: [[], [3], [2, 2]]
      rows:
        - {places: [5], slice: [3, 4]}
        - {places: [3, 4], depth: 2, slice: [5]}
        - {places: [3, 4, 2], depth: 3, slice: [], except: BOOL}
    - rows:
        - {places: [9], slice: []}
        - {places: [3, 2, 4, 5], depth: 4, slice: [], picks: [35]}
        - {places: [2, 3, 4], depth: 3, slice: [2, 3]}
        - {places: [3, 3], depth: 2, slice: [2], picks: [9]}
  negative:
    negative_indices: true
    constant: [none, indices]
    rows: [{picks: [6], slice: [3]}, {places: [4, 5, 3], depth: 3, slice: [], picks: [35]}]
  reductions:
    - for: [float, integer]
      reduction: [add, mul, max, min]
      rows:
        - {picks: [3]}
        - {places: [3, 2], depth: 2, slice: [], picks: [2, 5], negative_indices: true}
        - {places: [3], slice: [9], picks: [5], alias: x}
    - {for: float, reduction: [add, mul, max, min], stimuli: [nan, infinity], focus: [x, updates], places: [[3]]}
    - {for: [float, integer], reduction: [add, max, min], stimuli: extremes, places: [[3]], picks: [[2]], slice: [[67]]}
  # Threads that share the updates between them must not lose one.
  collisions:
    - {for: [F32*, integer], reduction: add, places: [[3]], slice: [[2]], picks: [[1031]], stimuli: sums}
    - {for: S32, reduction: add, places: [[3]], slice: [[]], picks: [[65537]]}
  tails:
    - {slice: [[1], [3], [8], [15], [17], [33], [67]]}
    - {places: [[71]], slice: [[]], picks: [[3], [8], [17], [67]]}
  in_place: {alias: x, rows: [{}, {places: [5, 7], depth: 2, slice: [], picks: [19]}]}
  operands: {constant: [x, indices, updates]}
  operand_strides:
    places: [[3, 4]]
    depth: 2
    picks: [[2, 3]]
    slice: [[], [5]]
    rows: [{gaps: x}, {gaps: indices}, {gaps: updates}, {unaligned: [indices, updates]}]
  special_updates: {for: float, stimuli: [nan, infinity], focus: updates}
  empty: {rows: [{picks: [0]}, {slice: [0]}, {places: [0], picks: [0]}]}
  large: {places: [[65539]], slice: [[]], picks: [[67]]}
  mixed:
    use: mixed_moving
    sample: 15
    rows.places: [{}, {places: [3, 4], depth: 2}, {places: [2, 3, 2], depth: 3}]
    slice: [[], [1], [16], [2, 5]]
    picks: [[4], [5], [2, 3]]
    rows.reduction: [{}, {}, {for: [float, integer], reduction: add}, {for: [float, integer], reduction: max}]
    negative_indices: all
    constant: [none, indices]
invalid:
  - {why: updates of another slice, valid: {}, change: {updates: [4, 18]}}
  - {why: fewer updates than tuples, valid: {}, change: {updates: [3, 19]}}
  - {why: tuple longer than the rank, valid: {places: [3, 4], depth: 2, slice: []}, change: {indices: [4, 3]}}
  - {why: updates of another type, for: F32, valid: {}, change: {types: {updates: S32}}}
examples:
  - {types: S32, x: [[1, 2], [3, 4], [5, 6]], indices: [[-1], [0]], updates: [[7, 8], [9, 10]], negative_indices: true, out: [[9, 10], [3, 4], [7, 8]]}
  - {types: S32, x: [[1, 2], [3, 4]], indices: [[1, 0], [0, 1], [1, 0]], updates: [10, 20, 30], reduction: add, out: [[1, 22], [43, 4]]}
  - {types: F32, x: [2, 3], indices: [[1], [1]], updates: [5, -2], reduction: mul, out: [2, -30]}
  - {types: S32, x: [2, 3], indices: [[0], [1], [1]], updates: [1, 7, 5], reduction: max, out: [2, 7]}
