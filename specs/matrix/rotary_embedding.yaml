version: 1
operator: rotary_embedding
summary: Turns pairs of each head's elements by an angle that depends on the token's position.
semantics: >-
  x is [batch, heads, length, depth], or [batch, length, heads, depth]. With positions, which are [batch, length], the
  tables are [rows, pairs], and a token takes the row at its position; one out of range is undefined. Without them the
  tables are [batch, length, pairs]. Pair i, (p, q), becomes (p * cos[i] - q * sin[i], q * cos[i] + p * sin[i]).
  The rotary size is 2 * pairs, and the elements beyond it are copied. The tables may hold any numbers.
inputs:
  x: {shape: [batch, heads, length, heads_after, depth]}
  cos: {shape: [table, pairs], part: weights, constant: true}
  sin: {shape: [table, pairs], part: weights, constant: true}
  positions: {shape: [batch, length], type: S32, optional: true}
attributes:
  interleaved: {summary: "Pair i is elements 2i and 2i + 1, not i and i + pairs.", type: bool, default: false}
  sequence_axis: {summary: "The axis of x along which tokens run: 1 or 2.", type: int, default: 2}
types: [{use: floats}, {x: [F32, F16], positions: S64}]
reference: opcert_reference.operators.rotary:rotary_embedding
domain: opcert_reference.operators.rotary:rotary_embedding_domain
accuracy: {rule: own, function: "opcert_reference.operators.rotary:rotary_embedding_bound"}
defaults: {batch: 2, heads: [2], length: 3, heads_after: [], depth: 10, table: [11], pairs: 5}
groups:
  tails:
    interleaved: all
    zip:
      pairs: [{use: around_widths}, 40]
      depth: [2, 4, 6, 8, 10, 14, 16, 18, 30, 32, 34, 62, 64, 66, 126, 128, 130, 80]
  partial: {interleaved: all, zip: {pairs: [1, 2, 4, 9, 16], depth: [4, 10, 16, 20, 80]}}
  # With as many heads as tokens, a kernel that takes one axis for the other still runs.
  layouts:
    interleaved: all
    rows:
      - {heads: [3]}
      - {sequence_axis: 1, heads: [], heads_after: [3]}
      - {sequence_axis: 1, heads: [], heads_after: [2], depth: 16}
  positions:
    - {rows: [{length: 1, batch: 5}, {batch: 1, length: 35, table: [67]}, {table: [1]}, {table: [2], length: 9}]}
    - {for: uniform, positions: none, table: [[2, 3]], interleaved: all, rows: [{}, {sequence_axis: 1, heads: [], heads_after: [3]}]}
  constant: {constant: [none, [cos, sin, positions], x]}
  in_place: {alias: x, interleaved: all, zip: {pairs: [5, 33], depth: [10, 66]}}
  strides: {constant: none, rows: [{gaps: x}, {gaps: out}, {gaps: [cos, sin]}, {gaps: positions}, {unaligned: [x, out]}, {unaligned: [cos, sin]}]}
  empty: {rows: [{batch: 0}, {length: 0}]}
  large: {batch: 1, heads: [[1]], length: 65537, table: [[65539]], pairs: 1, depth: 2}
  magnitudes: {stimuli: [huge, minute]}
  specials: {stimuli: [nan, infinity], rows: [{focus: x, depth: 12}, {focus: x, interleaved: true}, {focus: sin, constant: none}]}
  mixed:
    use: mixed_moving
    sample: 30
    batch: [1, 2]
    length: [1, 4, 9]
    rows.layout: [{heads: [1]}, {heads: [4]}, {sequence_axis: 1, heads: [], heads_after: [4]}]
    rows.sizes: [{}, {pairs: 8, depth: 16}, {pairs: 16, depth: 32}, {pairs: 4, depth: 16}, {pairs: 9, depth: 32}]
    interleaved: all
    constant: [auto, none]
invalid:
  - {why: more pairs than fit, valid: {}, change: {cos: [11, 6], sin: [11, 6]}}
  - {why: tables of two shapes, valid: {}, change: {sin: [11, 4]}}
  - {why: positions for another length, valid: {}, change: {positions: [2, 4]}}
  - {why: output of another shape, valid: {}, change: {out: [2, 3, 2, 10]}}
examples:
  - {types: F32, x: [[[[1, 2, 3, 4]]]], cos: [[9, 9], [0, 2]], sin: [[9, 9], [1, 0]], positions: [[1]], out: [[[[-3, 4, 1, 8]]]]}
  - {types: F32, x: [[[[1, 2, 3, 4]]]], cos: [[[0, 2]]], sin: [[[1, 0]]], interleaved: true, out: [[[[-2, 1, 6, 8]]]]}
  - types: F32
    x: [[[[1, 2, 3, 4]], [[1, 2, 3, 4]]]]
    cos: [[1], [0]]
    sin: [[0], [1]]
    positions: [[1, 0]]
    sequence_axis: 1
    out: [[[[-2, 1, 3, 4]], [[1, 2, 3, 4]]]]
