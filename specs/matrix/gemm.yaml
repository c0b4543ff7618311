version: 1
operator: gemm
summary: alpha times the product of two matrices, plus beta times c.
semantics: >-
  Once transposed, a is [m, k] and b is [k, n]. c broadcasts to the result, which is [m, n].
  Where beta is 0, an element of c that is not finite is skipped or gives NaN.
inputs:
  a: {shape: [m, k], transposed_by: transpose_a}
  b: {shape: [k, n], transposed_by: transpose_b, part: weights}
  c: {shape: [c_rows, n], part: bias, optional: true}
attributes:
  use: transposes
  alpha: {summary: The factor on the product., type: number, default: 1}
  beta: {summary: The factor on c., type: number, default: 1}
types: {use: floats}
reference: opcert_reference.operators.matrix:gemm
accuracy:
  rule: own
  function: opcert_reference.operators.matrix:gemm_bound
  uncancelled: opcert_reference.operators.matrix:gemm_magnitude
  summed: opcert_reference.operators.matrix:product_terms
linear: [a, b]
defaults: {m: 3, k: 7, n: 5, c_rows: [], stimuli: sums}
groups:
  use: product_groups
  transposes:
    rows.flags: [{transpose_a: true}, {transpose_b: true}, {transpose_a: true, transpose_b: true}]
    rows.sizes: [{m: 4, k: 4, n: 4}, {m: 9, k: 19, n: 17, constant: [b, c]}, {m: 35, k: 5, n: 67}, {m: 1, k: 35, alpha: 0.7}]
  factors:
    - {pairwise: {alpha: [1, 0.7, -2], beta: [1, 0, 0.3, -4], constant: [none, [b, c]]}}
    # Kernels have paths of their own for subtracting.
    - {rows: [{alpha: -1}, {beta: -1}, {alpha: -1, beta: -1, constant: [b, c]}]}
    - {rows: [{alpha: 0, beta: 0.3}, {alpha: 0.7, c: none}, {alpha: 0.7, beta: 0.3, k: 0}, {k: 0, c: none}]}
    # A kernel that cuts k into blocks must apply beta once, and alpha every time.
    - {alpha: -2, beta: 0.5, m: 2, k: 1031, n: 3, stimuli: [sums, long_sums]}
  broadcast:
    - {c: [none, [], [1], [1, 1], [1, 5], [3, 1], [3, 5]], rows: [{}, {beta: 0.3, constant: [b, c]}]}
    - {m: 5, c: [[5], [5, 1], [5, 5]], transpose_a: true}
  in_place: {alias: c, c_rows: [[3]], n: 19, beta: [1, 0.3], stimuli: ordinary}
  addend_strides: {c_rows: [[3]], rows: [{gaps: c}, {unaligned: c}]}
  magnitudes: {stimuli: [huge, minute], rows: [{}, {alpha: 0.7, constant: b}]}
  # The product is beyond F16, and alpha brings it back.
  overflow: {for: F16, focus: c, rest: 40, k: 64, alpha: 0.125}
  specials:
    - {stimuli: [nan, infinity], focus: [a, b, c], m: 9, c_rows: [[9]], alpha: -2}
    - {stimuli: [nan, infinity], focus: c, beta: 0}
    - {use: zero_by_infinity, c: none}
  mixed:
    use: mixed_product
    sample: 40
    transpose_a: [false, false, true]
    transpose_b: all
    alpha: [1, 1, 0.7, -2]
    beta: [1, 1, 0, 0.3]
    rows.addend: [{}, {}, {c: none}, {c: []}, {c_rows: [1]}]
    constant: [none, b, [b, c]]
invalid:
  - {use: product_invalid}
  - {why: c does not broadcast, valid: {}, change: {c: [3]}}
  - {why: c larger than the product, valid: {m: 1}, change: {c: [3, 5]}}
  - {why: operand with a batch, valid: {}, change: {a: [1, 3, 7]}}
examples:
  - {types: F32, a: [[1, 2]], b: [[3, 4], [-5, 1]], c: [8, 4], transpose_b: true, alpha: 2, beta: 0.25, out: [[24, -5]]}
  - {types: F32, a: [[1, 2]], b: [[3, 4]], c: [[10], [20]], transpose_a: true, out: [[13, 14], [26, 28]]}
