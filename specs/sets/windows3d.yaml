# Attributes and groups of the operators that slide a window through a volume. Shapes are written in NDHWC.
version: 1

window3d_attributes:
  use: window_attributes
  stride: {summary: "Steps between windows, in depth, down and across.", type: ints, default: [1, 1, 1]}
  pads: {summary: "Padding at the front, back, top, bottom, left and right.", type: ints, default: [0, 0, 0, 0, 0, 0]}
  layout: {use: layout3d}

kernel3d: {summary: "The window's depth, height and width.", type: ints}
dilation3d: {summary: "Steps between a window's taps, in depth, down and across.", type: ints, default: [1, 1, 1]}

# The grid of the 2-D operators, laid on each of the three axes in turn.
depth_grid3d:
  where: opcert_reference.operators.windows:fits
  size: [[1, 2, 2], [2, 2, 2], [4, 2, 2], [5, 2, 2]]
  kernel: [[1, 1, 1], [2, 1, 1], [3, 1, 1]]
  stride: [[1, 1, 1], [2, 1, 1], [3, 1, 1]]
  pads: [[0, 0, 0, 0, 0, 0], [1, 0, 0, 0, 0, 0], [0, 1, 0, 0, 0, 0], [1, 1, 0, 0, 0, 0], [2, 2, 0, 0, 0, 0]]
  ceil: all
height_grid3d:
  use: depth_grid3d
  size: [[2, 1, 2], [2, 2, 2], [2, 4, 2], [2, 5, 2]]
  kernel: [[1, 1, 1], [1, 2, 1], [1, 3, 1]]
  stride: [[1, 1, 1], [1, 2, 1], [1, 3, 1]]
  pads: [[0, 0, 0, 0, 0, 0], [0, 0, 1, 0, 0, 0], [0, 0, 0, 1, 0, 0], [0, 0, 1, 1, 0, 0], [0, 0, 2, 2, 0, 0]]
width_grid3d:
  use: depth_grid3d
  size: [[2, 2, 1], [2, 2, 2], [2, 2, 4], [2, 2, 5]]
  kernel: [[1, 1, 1], [1, 1, 2], [1, 1, 3]]
  stride: [[1, 1, 1], [1, 1, 2], [1, 1, 3]]
  pads: [[0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 1, 0], [0, 0, 0, 0, 0, 1], [0, 0, 0, 0, 1, 1], [0, 0, 0, 0, 2, 2]]

# Every attribute differs between the axes, and every pair of values meets.
crossed_window3d:
  n: [1, 2]
  size: [[5, 6, 8], [7, 5, 6], [6, 8, 5]]
  kernel: [[3, 3, 3], [2, 3, 3], [3, 3, 2]]
  stride: [[1, 1, 1], [2, 2, 2], [1, 2, 3], [3, 1, 2]]
  pads: [[0, 0, 0, 0, 0, 0], [1, 1, 1, 1, 1, 1], [0, 1, 2, 0, 1, 0], [1, 0, 0, 2, 0, 1]]
  ceil: all
  layout: all

crossed_dilation3d: [[1, 1, 1], [2, 1, 1], [1, 2, 1], [1, 1, 2]]

mixed_window3d:
  use: mixed_window
  sample: 30
  size: [[1, 1, 1], [2, 2, 2], [3, 3, 3], [1, 5, 6], [5, 1, 1], [3, 1, 9], [4, 5, 1], [4, 4, 4], [3, 4, 7]]
  kernel: [[1, 1, 1], [2, 2, 2], [3, 3, 3], [3, 3, 3], [1, 3, 3], [3, 1, 1], [2, 1, 3]]
  stride: [[1, 1, 1], [1, 1, 1], [2, 2, 2], [2, 2, 2], [1, 2, 2], [2, 1, 1], [3, 2, 1]]
  pads:
    - [0, 0, 0, 0, 0, 0]
    - [0, 0, 0, 0, 0, 0]
    - [1, 1, 1, 1, 1, 1]
    - [1, 1, 1, 1, 1, 1]
    - [0, 0, 1, 1, 1, 1]
    - [1, 1, 0, 0, 0, 0]
    - [0, 1, 0, 1, 0, 1]
    - [2, 0, 1, 0, 0, 2]

mixed_dilation3d: [[1, 1, 1], [1, 1, 1], [1, 1, 1], [2, 2, 2], [2, 1, 1]]

window3d_groups:
  use: window_groups
  geometry:
    - {use: depth_grid3d, for: [F32, QASYMM8], layout: all, sample: 40}
    - {use: height_grid3d, for: [F32, QASYMM8], layout: all, sample: 15}
    - {use: width_grid3d, for: [F32, QASYMM8], layout: all, sample: 15}
  every_geometry:
    - {use: depth_grid3d, for: [F32, QASYMM8], tier: full}
    - {use: height_grid3d, for: [F32, QASYMM8], tier: full}
    - {use: width_grid3d, for: [F32, QASYMM8], tier: full}
  # Runtimes order the six pads and the three strides in several ways.
  one_axis:
    rows:
      - {pads: [1, 0, 0, 0, 0, 0]}
      - {pads: [0, 1, 0, 0, 0, 0]}
      - {pads: [0, 0, 1, 0, 0, 0]}
      - {pads: [0, 0, 0, 1, 0, 0]}
      - {pads: [0, 0, 0, 0, 1, 0]}
      - {pads: [0, 0, 0, 0, 0, 1]}
      - {pads: [0, 1, 0, 1, 0, 1], stride: [2, 1, 1]}
  channel_tails: {c: {use: around_widths}, size: [[2, 2, 3]], kernel: [[2, 1, 2]]}
  width_tails:
    layout: NCDHW
    c: 1
    kernel: [[2, 2, 2]]
    stride: [[1, 1, 1], [2, 2, 2]]
    size: [[2, 2, 3], [2, 2, 6], [2, 2, 10], [2, 2, 18], [2, 2, 34], [2, 2, 67]]
  # A volume one element deep may be handed to the 2-D kernel, which knows nothing of padding in depth.
  degenerate:
    layout: all
    rows:
      - {c: 1}
      - {size: [1, 1, 1], kernel: [1, 1, 1]}
      - {size: [3, 3, 3], kernel: [3, 3, 3]}
      - {size: [1, 4, 5], kernel: [2, 3, 2], pads: [1, 1, 0, 0, 0, 0]}
  specials:
    - {for: float, stimuli: [nan, infinity], focus: x, layout: all, rows: [{c: 1}, {c: 9, pads: [1, 0, 0, 1, 1, 1]}]}
    - {for: float, stimuli: nan, focus: x, activation: [relu, relu6]}
  quantization:
    for: quantized
    quantization: [distinct, shared, same_scale, powers, ends, narrow, tiny]
    pads: [[0, 1, 2, 0, 1, 1]]
    c: 5

window3d_invalid:
  - {why: window deeper than the input, valid: {size: [2, 4, 5]}, change: {x: [1, 1, 4, 5, 3]}}
  - {why: input without a depth, valid: {}, change: {x: [1, 4, 5, 3]}}
  - {why: stride of zero, valid: {}, change: {stride: [0, 1, 1]}}
  - {why: strides for two axes, valid: {}, change: {stride: [1, 1]}}
  - {why: output of another shape, valid: {}, change: {out: [1, 1, 1, 1, 1]}}

pool3d_groups:
  use: window3d_groups
  kernels:
    layout: all
    size: [[4, 6, 7]]
    c: 5
    rows:
      - {kernel: [2, 2, 2], stride: [2, 2, 2]}
      - {kernel: [3, 3, 3], stride: [2, 2, 2], pads: [1, 1, 1, 1, 1, 1]}
      - {kernel: [1, 3, 3], stride: [1, 2, 2], pads: [0, 0, 1, 1, 1, 1]}
      - {kernel: [4, 6, 7]}
  large:
    rows:
      - {size: [2, 1, 1], kernel: [2, 1, 1], c: 65537}
      - {size: [65539, 1, 1], kernel: [2, 1, 1], c: 1, layout: NCDHW}
      - {for: [float, quantized], size: [13, 17, 19], c: 7, n: 3}
