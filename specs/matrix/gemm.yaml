version: 1
operator: gemm
summary: alpha times the product of two matrices, plus beta times c.
semantics: >-
  Once transposed, a is [m, k] and b is [k, n]. c broadcasts to the result, which is [m, n].
  Where beta is 0, an element of c that is not finite is skipped or gives NaN.
  Beside quantized a and b, c is S32 in the products' units and is added to their integer sum, so beta must equal alpha
  if there is a c, and alpha must be positive; other factors are undefined. Per-channel scales run along n, and c is
  then [n].
inputs:
  a: {shape: [m, k], transposed_by: transpose_a}
  b: {shape: [k, n], transposed_by: transpose_b, part: weights, channel_axis: -1}
  c: {shape: [c_rows, n], part: bias, optional: true}
attributes:
  use: transposes
  alpha: {summary: The factor on the product., type: number, default: 1}
  beta: {summary: The factor on c., type: number, default: 1}
types:
  - {use: floats}
  - QASYMM8
  - QASYMM8_SIGNED
  - {a: [QASYMM8, QASYMM8_SIGNED], b: QSYMM8_PER_CHANNEL}
reference: opcert_reference.operators.matrix:gemm
accuracy:
  rule: own
  function: opcert_reference.operators.matrix:gemm_bound
  uncancelled: opcert_reference.operators.matrix:gemm_magnitude
  summed: opcert_reference.operators.matrix:product_terms
  unit: opcert_reference.operators.matrix:gemm_unit
linear: [a, b]
defaults: {m: 3, k: 7, n: 5, c_rows: [], stimuli: sums}
groups:
  use: product_groups
  transposes:
    rows.flags: [{transpose_a: true}, {transpose_b: true}, {transpose_a: true, transpose_b: true}]
    rows.sizes: [{m: 4, k: 4, n: 4}, {m: 9, k: 19, n: 17, constant: [b, c]}, {m: 35, k: 5, n: 67}, {for: float, m: 1, k: 35, alpha: 0.7}]
  factors:
    - {for: float, pairwise: {alpha: [1, 0.7, -2], beta: [1, 0, 0.3, -4], constant: [none, [b, c]]}}
    # Kernels have paths of their own for subtracting.
    - {for: float, rows: [{alpha: -1}, {beta: -1}, {alpha: -1, beta: -1, constant: [b, c]}]}
    - {for: float, rows: [{alpha: 0, beta: 0.3}, {alpha: 0.7, c: none}, {alpha: 0.7, beta: 0.3, k: 0}, {k: 0, c: none}]}
    # A kernel that cuts k into blocks must apply beta once, and alpha every time.
    - {for: float, alpha: -2, beta: 0.5, m: 2, k: 1031, n: 3, stimuli: [sums, long_sums]}
    - {for: quantized, rows: [{alpha: 0.7, beta: 0.7}, {alpha: 3, c: none}, {alpha: 0.3, beta: 0.3, k: 1031}], constant: [none, [b, c]]}
  broadcast:
    - {for: float, c: [none, [], [1], [1, 1], [1, 5], [3, 1], [3, 5]], rows: [{}, {beta: 0.3, constant: [b, c]}]}
    - {for: [QASYMM8, QASYMM8_SIGNED], c: [none, [], [1], [1, 1], [1, 5], [3, 1], [3, 5]]}
    - {except: "*PER_CHANNEL", m: 5, c: [[5], [5, 1], [5, 5]], transpose_a: true}
  in_place: {for: float, alias: c, c_rows: [[3]], n: 19, beta: [1, 0.3], stimuli: ordinary}
  addend_strides: {except: "*PER_CHANNEL", c_rows: [[3]], rows: [{gaps: c}, {unaligned: c}]}
  magnitudes: {rows: [{stimuli: huge}, {for: float, stimuli: minute}], rows.factor: [{}, {for: float, alpha: 0.7, constant: b}]}
  # The product is beyond F16, and alpha brings it back.
  overflow: {for: F16, focus: c, rest: 40, k: 64, alpha: 0.125}
  specials:
    - {for: float, stimuli: [nan, infinity], focus: [a, b, c], m: 9, c_rows: [[9]], alpha: -2}
    - {for: float, stimuli: [nan, infinity], focus: c, beta: 0}
    - {use: zero_by_infinity, c: none}
    - {use: padded_terms}
  quantization: {for: quantized, quantization: [shared, powers, ends, narrow, tiny], n: 19}
  mixed:
    - for: float
      use: mixed_product
      sample: 40
      transpose_a: [false, false, true]
      transpose_b: all
      alpha: [1, 1, 0.7, -2]
      beta: [1, 1, 0, 0.3]
      rows.addend: [{}, {}, {c: none}, {c: []}, {c_rows: [1]}]
      constant: [none, b, [b, c]]
    - for: quantized
      use: mixed_product
      sample: 30
      transpose_a: [false, false, true]
      transpose_b: all
      rows.factors: [{}, {}, {alpha: 0.7, beta: 0.7}, {c: none}, {alpha: 3, c: none}]
      constant: [none, b, [b, c]]
      rows.quantization: {use: mixed_quantization}
invalid:
  - {use: product_invalid}
  - {why: c does not broadcast, valid: {}, change: {c: [3]}}
  - {why: c larger than the product, for: uniform, valid: {m: 1}, change: {c: [3, 5]}}
  - {why: operand with a batch, valid: {}, change: {a: [1, 3, 7]}}
examples:
  - {types: F32, a: [[1, 2]], b: [[3, 4], [-5, 1]], c: [8, 4], transpose_b: true, alpha: 2, beta: 0.25, out: [[24, -5]]}
  - {types: F32, a: [[1, 2]], b: [[3, 4]], c: [[10], [20]], transpose_a: true, out: [[13, 14], [26, 28]]}
  # The products sum to 12 units of 1, and c adds 4.
  - types: QASYMM8
    a: {codes: [[12, 14]], scale: 0.5, zero_point: 10}
    b: {codes: [[3], [9]], scale: 2, zero_point: 5}
    c: {codes: [4], scale: 1}
    alpha: 0.5
    beta: 0.5
    out: {codes: [[102]], scale: 4, zero_point: 100}
