version: 1
operator: matmul
summary: The matrix product of a and b, as numpy.matmul takes it.
semantics: >-
  Once transposed, a is [..., m, k] and b is [..., k, n]. The leading axes broadcast, and the result is [..., m, n].
  A vector a is a row and a vector b is a column; its flag has no effect, and the result lacks its axis.
  Per-channel scales run along n. An integer sum that overflows is undefined.
inputs:
  a: {shape: [a_batch, m, k], transposed_by: transpose_a}
  b: {shape: [b_batch, k, n], transposed_by: transpose_b, part: weights, channel_axis: -1}
attributes: {use: transposes}
types:
  - {use: real_types}
  - S64
  - S32
  - {a: [QASYMM8, QASYMM8_SIGNED], b: QSYMM8_PER_CHANNEL}
reference: opcert_reference.operators.matrix:matmul
accuracy: {rule: sum, factors: 2}
linear: [a, b]
defaults: {a_batch: [], b_batch: [], m: 3, k: 7, n: 5, stimuli: sums}
groups:
  use: [product_groups, matmul_layers]
  # Only a square operand keeps its shape if its flag is ignored.
  transposes:
    rows.flags: [{transpose_a: true}, {transpose_b: true}, {transpose_a: true, transpose_b: true}]
    rows.sizes: [{m: 4, k: 4, n: 4}, {m: 9, k: 19, n: 17, constant: b}, {m: 35, k: 5, n: 67}, {a_batch: [2], b_batch: [3, 1]}]
  broadcast:
    - {rows: {use: batch_pairs}}
    - {rows: [{a_batch: [0], b_batch: [1]}, {a_batch: [2], b_batch: [2], k: 0}]}
    - {tier: full, a_batch: [[65537]], b_batch: [[65537]], m: 1, k: 2, n: 1}
  vectors:
    - {rows: [{a: [7]}, {a: [7], b_batch: [2, 3]}, {a: [7], transpose_a: true, transpose_b: true}]}
    - except: "*PER_CHANNEL"
      rows: [{b: [7]}, {b: [7], a_batch: [2, 3], constant: b}, {a: [35], b: [35]}, {b: [7], transpose_a: true, transpose_b: true}]
  constant: {constant: [a, b], rows: [{n: 19}, {a_batch: [2], b_batch: [2]}]}
  same_input: {for: [float, integer], same: true, rows: [{m: 7, n: 7}, {n: 3, transpose_b: true}]}
  magnitudes: {for: float, stimuli: [huge, minute], constant: [none, b]}
  specials:
    - {for: float, stimuli: [nan, infinity], focus: [a, b], m: 9, k: [3, 19]}
    - {use: zero_by_infinity}
    - {use: padded_terms}
  quantization: {for: quantized, quantization: [shared, powers, ends, narrow, tiny], n: 19}
  mixed:
    use: mixed_product
    sample: 40
    rows.batch: [{}, {}, {}, {}, {use: batch_pairs}]
    transpose_a: [false, false, true]
    transpose_b: all
    constant: [none, none, b]
    rows.quantization: {use: mixed_quantization}
invalid:
  - {use: product_invalid}
  - {why: batches do not broadcast, valid: {a_batch: [2], b_batch: [2]}, change: {b: [3, 7, 5]}}
  - {why: flag that does not fit the shapes, valid: {}, change: {transpose_a: true}}
  - {why: scalar operand, for: F32, valid: {}, change: {a: []}}
examples:
  - {types: S32, a: [[1, 2], [3, 4]], b: [[5, 6], [7, 8]], transpose_a: true, out: [[26, 30], [38, 44]]}
  - {types: F32, a: [1, 2], b: [[[3, 4]], [[-5, 1]]], transpose_b: true, out: [[11], [-3]]}
  - types: QASYMM8
    a: {codes: [[12, 14]], scale: 0.5, zero_point: 10}
    b: {codes: [[3], [9]], scale: 2, zero_point: 5}
    out: {codes: [[103]], scale: 4, zero_point: 100}
