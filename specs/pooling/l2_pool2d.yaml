version: 1
operator: l2_pool2d
summary: The square root of the mean of each window's squares, or of their sum.
semantics: Padding is real zero. An overhang from ceil never counts in the divisor.
inputs:
  x: {shape: [n, size, c]}
attributes:
  kernel: {use: kernel}
  use: window_attributes
  divisor:
    summary: The count of the window's taps in the input; of those in the input and its padding; or no division.
    values: [input, padded, none]
    default: input
types: {use: real_types}
reference: opcert_reference.operators.pooling:l2_pool
accuracy:
  rule: own
  function: opcert_reference.operators.pooling:l2_pool_bound
  summed: opcert_reference.operators.pooling:sum_pool
defaults: {n: 1, size: [5, 6], c: 3, kernel: [3, 2], stimuli: sums}
groups:
  use: pool_groups
  geometry:
    - {use: height_grid, for: [F32, QASYMM8], ceil: all, divisor: all, sample: 30}
    - {use: width_grid, for: [F32, QASYMM8], ceil: all, divisor: all, sample: 30}
  every_geometry:
    - {use: height_grid, for: [F32, QASYMM8], ceil: all, divisor: all, tier: full}
    - {use: width_grid, for: [F32, QASYMM8], ceil: all, divisor: all, tier: full}
  width_tails: {layout: NCHW, c: 1, kernel: [[2, 2]], stride: [[1, 1], [2, 2]], size: [[2, 3], [2, 6], [2, 10], [2, 18], [2, 34], [2, 67]]}
  # No result is negative, so only an upper limit shows. The peaks pass it.
  activation: {activation: [relu6, relu1], layout: all, divisor: none, stimuli: ordinary}
  specials: {for: float, stimuli: [nan, infinity], layout: all, rows: [{c: 1}, {c: 9, pads: [1, 0, 1, 1], divisor: none}]}
  crossed:
    pairwise: {use: crossed_window, divisor: all}
  divisor: {divisor: all, ceil: true, layout: all, kernel: [[3, 3]], stride: [[2, 2]], size: [[4, 5]], pads: [[1, 1, 2, 1]]}
  # Squares are beyond F16, and their total is beyond 32 bits in QSYMM16.
  accumulator: {stimuli: one_sign, divisor: [input, none], rows: [{}, {size: [32, 33], kernel: [32, 32]}]}
  magnitudes: {rows: [{for: float, stimuli: huge}, {for: [F32, BF16], stimuli: minute}], divisor: [input, none]}
  # Windows of zeros, where a square root taken as x * rsqrt(x) is NaN.
  zeros: {for: float, stimuli: faint, layout: NCHW, size: [[6, 9]], kernel: [[1, 2]], divisor: [input, none]}
  mixed: {use: mixed_window, sample: 30, divisor: all, rows.activation: [{}, {}, {activation: relu6}]}
invalid: {use: window_invalid}
examples:
  - {types: F32, x: [[[[1, -7, 7, 1]]]], layout: NCHW, kernel: [1, 2], pads: [0, 0, 1, 0], out: [[[[1, 5, 7, 5]]]]}
  - {types: F32, x: [[[[3, -4, 12]]]], layout: NCHW, kernel: [1, 2], stride: [1, 2], ceil: true, divisor: none, out: [[[[5, 12]]]]}
  - {types: F32, x: [[[[-6]]]], kernel: [2, 2], pads: [1, 0, 0, 1], divisor: padded, out: [[[[3]]]]}
