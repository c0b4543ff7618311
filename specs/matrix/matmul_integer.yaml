version: 1
operator: matmul_integer
summary: The matrix product of 8-bit operands, each less its zero point, in S32.
semantics: >-
  a is [..., m, k] and b is [..., k, n]. The leading axes broadcast, and the result is [..., m, n]. A zero point has
  its operand's type. It is a scalar, or has one value for each row of a or column of b, and is 0 if absent.
  A sum that overflows is undefined.
inputs:
  a: {shape: [a_batch, m, k]}
  b: {shape: [b_batch, k, n], part: weights}
  a_zero_point: {shape: [], type: a, optional: true}
  b_zero_point: {shape: [], type: b, optional: true}
output: {type: S32}
types: [U8, S8, {a: U8, b: S8}, {a: S8, b: U8}]
reference: opcert_reference.operators.matrix:matmul_integer
accuracy:
  rule: own
  function: opcert_reference.operators.matrix:matmul_integer_bound
  summed: opcert_reference.operators.matrix:product_terms
  factors: 2
defaults: {a_batch: [], b_batch: [], m: 3, k: 7, n: 5, stimuli: sums}
groups:
  use: product_groups
  broadcast: {rows: {use: batch_pairs}}
  zero_points:
    - {pairwise: {a_zero_point: [none, [], [5]], b_zero_point: [none, [], [5]], constant: [none, [b, b_zero_point]]}, m: 5}
    - {b_zero_point: [[67]], n: 67, a_batch: [[2]], b_batch: [[], [2]]}
    - {a_zero_point: [[17]], m: 17, a_batch: [[2]]}
    - {constant: [[a, a_zero_point], [a_zero_point, b_zero_point], b]}
  # Operands at one end of their range and zero points at the other: 9-bit differences, and sums past 2^24.
  limits:
    - {stimuli: one_sign, focus: [[a, b]], rest: [0, 127, 128, 255], k: [4, 1031], m: 2, n: 3}
    - {stimuli: extremes, m: 9, k: 19, n: 9}
  mixed:
    use: mixed_product
    sample: 30
    rows.batch: [{}, {}, {}, {}, {use: batch_pairs}]
    a_zero_point: [auto, auto, none]
    b_zero_point: [auto, none]
    constant: [none, [b, b_zero_point]]
invalid:
  - {use: product_invalid}
  - {why: zero points of another length, valid: {b_zero_point: [5]}, change: {b_zero_point: [7]}}
  - {why: zero point of another type, valid: {}, change: {types: {a_zero_point: S32}}}
examples:
  - {types: U8+S8, a: [[255, 0]], b: [[127, 1], [-128, 2]], a_zero_point: 5, b_zero_point: [-1, 2], out: [[32635, -250]]}
  - {types: S8, a: [[1, 2], [3, 4]], b: [[5], [6]], a_zero_point: [1, -1], out: [[6], [50]]}
