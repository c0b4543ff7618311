version: 1
operator: local_response_norm
summary: x / (bias + alpha * sum of the squares in a window around it) ^ beta.
semantics: >-
  The window reaches `radius` elements to each side: across the channels, or within one channel along the height and
  the width. So its size is 2 * radius + 1, or the square of that. What lies beyond the tensor counts as zero. If
  `averaged`, alpha is divided by that whole size, at the edges too, as in Caffe, ONNX and PyTorch; LiteRT does not
  divide. alpha, beta and bias are positive.
inputs:
  x: {shape: [n, size, c]}
attributes:
  radius: {summary: How far the window reaches to each side., type: int}
  window: {summary: Across channels or within each., values: [across, within], default: across}
  averaged: {summary: Divides alpha by the window's size., type: bool, default: false}
  alpha: {summary: The factor on the sum., type: number, default: 1}
  beta: {summary: The exponent., type: number, default: 0.5}
  bias: {summary: Added to the scaled sum., type: number, default: 1}
  layout: {use: layout}
types: {use: real_types}
reference: opcert_reference.operators.normalization:local_response_norm
accuracy: {rule: own, function: "opcert_reference.operators.normalization:local_response_norm_bound"}
defaults: {n: 1, size: [3, 4], c: 7, radius: 2}
groups:
  channel_tails: {size: [[1, 2]], c: {use: around_widths}}
  width_tails: {layout: NCHW, window: all, radius: 1, c: 3, size: [[2, 1], [2, 3], [3, 4], [2, 7], [3, 9], [2, 17], [2, 35]]}
  # The last radius reaches past both edges at once.
  geometry: {window: all, radius: [0, 1, 3, 9], layout: all, averaged: true, n: 2, size: [[4, 9]], c: 8}
  # Kernels have paths for these exponents.
  coefficients: {pairwise: {beta: [0.5, 0.75, 1, 0.3], alpha: [0.1, 3], bias: [0.25, 2], averaged: all, window: all}}
  # The usual alpha changes x by less than the other types can show.
  usual: {for: F32, alpha: 1e-4, beta: 0.75, averaged: all, layout: all}
  accumulator: {stimuli: one_sign, rows: [{radius: 300, size: [1, 1], c: 601}, {window: within, radius: 12, size: [25, 25], c: 1}]}
  strides: {rows: [{gaps: x}, {gaps: out}, {unaligned: x}, {unaligned: out}], layout: all}
  empty: {n: 0}
  large: {rows: [{size: [1, 1], c: 65537}, {size: [257, 257], c: 1, layout: NCHW, window: within}]}
  specials: {for: float, stimuli: [nan, infinity], window: all, layout: all, radius: 1, size: [[5, 6]]}
  magnitudes: {for: float, stimuli: [huge, minute], window: all, bias: 4}
  quantization: {for: quantized, quantization: [shared, ends, narrow]}
  mixed:
    use: mixed_common
    sample: 30
    n: [1, 2]
    size: [[1, 5], [3, 1], [3, 3], [4, 4], [5, 9]]
    c: [2, 3, 4, 8, 17]
    radius: [1, 2, 2, 5]
    window: [across, across, within]
    averaged: all
    beta: [0.5, 0.75, 0.75, 1]
    bias: [1, 2]
    layout: all
invalid:
  - {why: negative radius, valid: {}, change: {radius: -1}}
  - {why: output of another shape, valid: {}, change: {out: [1, 3, 4, 3]}}
examples:
  - {types: F32, x: [[[[1, 1, -1, 0]]]], radius: 1, beta: 1, bias: 2, out: [[[[0.25, 0.2, -0.25, 0]]]]}
  - {types: F32, x: [[[[1, 1], [1, 3]]]], layout: NCHW, radius: 1, window: within, averaged: true, alpha: 9, bias: 4, out: [[[[0.25, 0.25], [0.25, 0.75]]]]}
