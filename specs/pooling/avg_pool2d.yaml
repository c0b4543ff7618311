version: 1
operator: avg_pool2d
summary: The mean of each window.
semantics: An overhang from ceil never counts in the divisor.
inputs:
  x: {shape: [n, size, c]}
attributes:
  kernel: {use: kernel}
  use: window_attributes
  count_padding: {use: count_padding}
types: {use: real_types}
reference: opcert_reference.operators.pooling:avg_pool
accuracy: {rule: mean, total: "opcert_reference.operators.pooling:sum_pool"}
defaults: {n: 1, size: [5, 6], c: 3, kernel: [3, 2], quantization: shared, stimuli: sums}
groups:
  use: [pool_groups, avg_pool2d_layers]
  crossed:
    pairwise: {use: crossed_window, count_padding: all}
  divisor:
    count_padding: true
    ceil: all
    layout: all
    kernel: [[3, 3]]
    stride: [[2, 2]]
    size: [[4, 5], [5, 4]]
    pads: [[1, 1, 1, 1], [0, 2, 1, 0], [2, 0, 0, 1]]
  accumulator:
    - {stimuli: [sums, one_sign], rows: [{size: [18, 19], kernel: [17, 17]}, {size: [32, 32], kernel: [32, 32]}]}
    # It takes more than 65,536 extreme codes to pass 32 bits.
    - {for: QSYMM16, stimuli: one_sign, size: [[257, 257]], kernel: [[257, 257]], c: 1}
  mixed: {use: mixed_window, count_padding: all}
  magnitudes: {for: float, stimuli: [huge, minute], layout: all}
invalid: {use: window_invalid}
examples:
  - {types: F32, x: [[[[1, 2, 3, 4]]]], layout: NCHW, kernel: [1, 3], stride: [1, 2], pads: [0, 0, 1, 1], ceil: true, count_padding: true, out: [[[[1, 3, 2]]]]}
  - {types: F32, x: [[[[1, 2, 3, 4]]]], layout: NCHW, kernel: [1, 3], stride: [1, 2], pads: [0, 0, 1, 1], out: [[[[1.5, 3]]]]}
