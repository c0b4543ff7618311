version: 1
operator: top_k
summary: The k largest or smallest elements along an axis, in order, and their indices.
semantics: >-
  The most extreme element comes first. NaN counts as larger than any number, and the two zeros tie. Among tied
  elements any may be chosen, in any order, but no index appears twice in a row.
inputs:
  x: {shape: [rows_before, length]}
outputs:
  values: {}
  indices: {distinct: axis}
attributes:
  k: {summary: "How many elements are taken, from 0 to the size of the axis.", type: int}
  axis: {summary: The axis that is searched., type: int, default: -1}
  largest: {summary: "Takes the largest elements, not the smallest.", type: bool, default: true}
types:
  - {x: {use: number_types}, indices: [S32, S64]}
reference: opcert_reference.operators.selection:top_k
accuracy: {rule: own, function: "opcert_reference.operators.selection:top_k_bound"}
defaults: {rows_before: 3, length: 19, k: 2, stimuli: winners, quantization: shared}
groups:
  use: search_groups
  # Runtimes choose a scan, a heap or a sort by k and by its share of the row.
  counts:
    - {length: 67, zip: {k: [1, 3, 4, 5, 8, 17, 33, 66, 67], largest: [false, true, false, true, false, true, false, true, false]}}
    - {rows: [{k: 1}, {k: 19}, {k: 1, length: 1}, {k: 1, axis: 0}, {k: 3, axis: 0, largest: false}]}
  ties:
    - {stimuli: ties, rows_before: 12, largest: all, rows: [{k: 1}, {k: 2}, {k: 19}, {k: 9, length: 67}, {k: 5, axis: 0}]}
  long:
    - {rows: [{length: 3301, k: 5}, {length: 1031, k: 129, largest: false}, {length: 259, k: 259}, {rows_before: 1031, length: 3, axis: 0}]}
    - {stimuli: ties, length: 1031, k: 70}
  # All the winners lie in one tile, or with one thread.
  drifting: {stimuli: drifting, rows_before: 2, length: 4099, k: [9, 35]}
  limits: {stimuli: extremes, except: float, rows_before: 2, length: 67, k: 67, largest: all}
  empty: {rows: [{rows_before: 0}, {k: 0}, {k: 0, length: 0}]}
  large: {rows: [{rows_before: 65537, length: 2}, {rows_before: 2, length: 65539, k: 3}]}
  strides: {rows: [{gaps: x}, {gaps: values}, {gaps: indices}, {unaligned: [x, values, indices]}]}
  specials: {use: searched_specials, rows_before: 12, length: 19, k: [1, 4, 19], largest: all}
  mixed:
    use: search_mixed
    x: [[3, 35], [9, 8], [3, 17, 4], [4, 3, 19], [3, 5, 3, 16]]
    k: [1, 2, 3]
    largest: all
    rows.memory: [{}, {}, {}, {}, {gaps: x}, {gaps: [values, indices]}]
invalid:
  - {why: axis out of range, valid: {}, change: {axis: 2}}
  - {why: k beyond the axis, valid: {}, change: {k: 20, values: [3, 20], indices: [3, 20]}}
  - {why: indices of another shape, valid: {}, change: {indices: [3, 3]}}
examples:
  - {types: F32-to-S32, x: [[1, 4, 2, 3], [-1, .inf, -2, .nan]], k: 2, values: [[4, 3], [.nan, .inf]], indices: [[1, 3], [3, 1]]}
  - {types: F32-to-S32, x: [.nan, 5, -1], k: 3, largest: false, values: [-1, 5, .nan], indices: [2, 1, 0]}
  - {types: S32-to-S64, x: [[16777217, 0], [16777216, 7]], k: 1, axis: 0, largest: false, values: [[16777216, 0]], indices: [[1, 0]]}
