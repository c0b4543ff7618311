# Attributes and groups of the operators that slide a window. Shapes are written in NHWC.
version: 1

window_attributes:
  stride: {summary: "Steps between windows, down and across.", type: ints, default: [1, 1]}
  pads: {summary: "Padding at the top, bottom, left and right.", type: ints, default: [0, 0, 0, 0]}
  ceil:
    summary: Adds a last window that overhangs the padding, unless it would start beyond the input.
    type: bool
    default: false
  layout: {use: layout}
  activation: {use: activation}

dilation: {summary: "Steps between a window's taps, down and across.", type: ints, default: [1, 1]}
kernel: {summary: The window's height and width., type: ints}
count_padding: {summary: Padding counts in the divisor as real zeros., type: bool, default: false}
convolution_groups: {summary: Splits channels and filters into so many independent convolutions., type: int, default: 1}

# A small grid of sizes, kernels, strides and pads, laid on the height and on the width in turn.
height_grid:
  where: opcert_reference.operators.windows:fits
  size: [[1, 2], [2, 2], [4, 2], [5, 2]]
  kernel: [[1, 1], [2, 1], [3, 1]]
  stride: [[1, 1], [2, 1], [3, 1]]
  pads: [[0, 0, 0, 0], [1, 0, 0, 0], [0, 1, 0, 0], [1, 1, 0, 0], [2, 2, 0, 0]]
width_grid:
  where: opcert_reference.operators.windows:fits
  size: [[2, 1], [2, 2], [2, 4], [2, 5]]
  kernel: [[1, 1], [1, 2], [1, 3]]
  stride: [[1, 1], [1, 2], [1, 3]]
  pads: [[0, 0, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1], [0, 0, 1, 1], [0, 0, 2, 2]]
window_grid:
  - {use: height_grid, ceil: all, for: [F32, QASYMM8]}
  - {use: width_grid, ceil: all, for: [F32, QASYMM8]}

# Every attribute differs between the two axes, and every pair of values meets.
crossed_window:
  n: [1, 2]
  size: [[7, 8], [8, 11], [10, 7]]
  kernel: [[3, 3], [3, 4], [4, 3]]
  stride: [[1, 1], [2, 2], [1, 2], [3, 1]]
  pads: [[0, 0, 0, 0], [1, 1, 1, 1], [0, 1, 2, 0], [2, 0, 0, 1]]
  ceil: all
  layout: all

# For convolutions. Such a tap may be skipped, or give NaN.
padding_groups:
  special_padding: {for: float, stimuli: [nan, infinity], focus: weights, constant: none, pads: [[2, 2, 1, 1]]}

window_groups:
  channel_tails: {c: {use: around_widths}, size: [[3, 4]], kernel: [[2, 2]]}
  width_tails:
    layout: all
    c: 1
    kernel: [[2, 2]]
    stride: [[1, 1], [2, 2]]
    size: [[2, 2], [2, 3], [2, 5], [2, 6], [2, 9], [2, 10], [2, 16], [2, 18], [2, 34], [2, 67]]
  degenerate: {layout: all, rows: [{c: 1}, {size: [1, 1], kernel: [1, 1]}, {size: [3, 3], kernel: [3, 3]}]}
  activation: {for: [float, quantized], activation: [relu, relu6, relu1], layout: all}
  strides: {rows: [{gaps: x}, {gaps: out}, {unaligned: x}, {unaligned: out}], layout: all}
  empty: {n: 0, layout: all}
  specials:
    - {for: float, stimuli: [nan, infinity], focus: x, layout: all, c: [1, 9], pads: [[0, 0, 0, 0], [1, 0, 1, 1]]}
    - {for: float, stimuli: nan, focus: x, activation: [relu, relu6]}
  quantization: {for: quantized, quantization: [distinct, shared, same_scale, powers, ends, narrow, tiny], pads: [[2, 0, 1, 2]], kernel: [[3, 3]], c: 5}

window_invalid:
  - {why: window larger than the input, valid: {size: [3, 3], kernel: [3, 3]}, change: {x: [1, 2, 3, 3]}}
  - {why: stride of zero, valid: {}, change: {stride: [0, 1]}}
  - {why: output of another shape, valid: {}, change: {out: [1, 1, 1, 1]}}

pool_groups:
  use: window_groups
  geometry: {use: window_grid}
  kernels:
    layout: all
    size: [[9, 12]]
    c: 5
    rows:
      - {kernel: [2, 2], stride: [2, 2]}
      - {kernel: [3, 3], stride: [2, 2], pads: [1, 1, 1, 1]}
      - {kernel: [3, 3], pads: [1, 1, 1, 1]}
      - {kernel: [5, 5]}
      - {kernel: [7, 7]}
      - {kernel: [9, 12]}
  large:
    rows:
      - {size: [2, 2], kernel: [2, 2], c: 65537}
      - {size: [1, 65539], kernel: [1, 2], c: 1, layout: NCHW}
      - {size: [59, 61], kernel: [3, 3], c: 7, n: 3}

# For convolutions and fully_connected.
weighted_groups:
  operands:
    - {constant: [none, weights, bias, all]}
    - {constant: [none, weights], bias: none}
  magnitudes: {rows: [{stimuli: huge}, {for: float, stimuli: minute}], constant: [auto, none]}
  weight_strides: {constant: none, rows: [{gaps: weights}, {unaligned: weights}, {unaligned: bias}]}
  special_weights: {for: float, stimuli: [nan, infinity], focus: [weights, bias], constant: none}
