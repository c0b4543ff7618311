version: 1
operator: avg_pool3d
summary: The mean of each 3-D window.
semantics: An overhang from ceil never counts in the divisor.
inputs:
  x: {shape: [n, size, c]}
attributes:
  kernel: {use: kernel3d}
  use: window3d_attributes
  count_padding: {use: count_padding}
types: {use: real_types}
reference: opcert_reference.operators.pooling:avg_pool
accuracy: {rule: mean, total: "opcert_reference.operators.pooling:sum_pool"}
defaults: {n: 1, size: [3, 4, 5], c: 3, kernel: [2, 3, 2], quantization: shared, stimuli: sums}
groups:
  use: pool3d_groups
  crossed:
    pairwise: {use: crossed_window3d, count_padding: all}
  # With ceil, the last window overhangs the padding in depth, in height and in width in turn.
  divisor:
    count_padding: true
    ceil: all
    layout: all
    kernel: [[3, 3, 3]]
    stride: [[2, 2, 2]]
    rows:
      - {size: [4, 3, 3], pads: [1, 1, 2, 0, 0, 2]}
      - {size: [3, 4, 3], pads: [0, 2, 1, 1, 2, 0]}
      - {size: [3, 3, 4], pads: [2, 0, 0, 2, 1, 1]}
  accumulator:
    - {stimuli: [sums, one_sign], rows: [{size: [7, 8, 8], kernel: [7, 7, 7]}, {size: [8, 8, 16], kernel: [8, 8, 16]}]}
    - {for: QSYMM16, stimuli: one_sign, size: [[41, 41, 41]], kernel: [[41, 41, 41]], c: 1}
  mixed: {use: mixed_window3d, count_padding: all}
  magnitudes: {for: float, stimuli: [huge, minute], layout: all}
invalid: {use: window3d_invalid}
examples:
  - types: F32
    x: [[[[[1, 2]], [[3, 6]], [[4, 5]], [[7, 5]]]]]
    layout: NCDHW
    kernel: [3, 1, 2]
    stride: [2, 1, 1]
    pads: [1, 1, 0, 0, 0, 0]
    ceil: true
    count_padding: true
    out: [[[[[2]], [[5]], [[3]]]]]
  - {types: F32, x: [[[[[1]]], [[[2]]]]], kernel: [2, 1, 1], pads: [1, 0, 0, 0, 0, 0], out: [[[[[1]]], [[[1.5]]]]]}
