# What the normalizations by moments share. Their 16-bit bounds are a few percent wide, so the cases rely on short rows
# to show a wrong divisor, on a large epsilon to show a misplaced one, and on spikes to show a dropped element.
version: 1

moment_epsilon: {summary: Added under the square root., type: number, default: 1e-5}

# For rows that are the last axes of x.
last_axes_groups:
  use: row_groups
  drifting: {stimuli: drifting, focus: x, rows_before: 2, length: [259, 3301]}
  long_spikes: {for: float, stimuli: spikes, focus: x, length: [33, 129, 1031]}
  epsilon:
    - {epsilon: 2}
    - {for: float, stimuli: faint, focus: x, epsilon: [1e-5, 0.01], rows_before: 6}
  accumulator: {except: QSYMM16, stimuli: one_sign, focus: x, length: [259, 1499]}

# For rows that span an image's pixels and one channel, or a group of c.
channel_layout:
  summary: Channels are the last axis of x in NHWC, at any rank. They are the second in NCL, NCHW and NCDHW, which are for ranks 3, 4 and 5 alone.
  values: [NHWC, NCL, NCHW, NCDHW]
  default: NHWC

# With as many channels as columns, a kernel that takes the channels to be last still runs.
channels_first_ranks:
  c: 3
  rows:
    - {layout: NCL, size: [19]}
    - {layout: NCL, size: [3]}
    - {layout: NCDHW, size: [2, 5, 7]}
    - {layout: NCDHW, size: [3, 2, 3]}

image_groups:
  channel_tails: {n: 1, size: [[1, 3]], c: {use: around_widths}}
  pixel_tails:
    c: 2
    layout: [NHWC, NCHW]
    size: [[1, 2], [3, 1], [2, 2], [1, 7], [2, 4], [3, 3], [3, 5], [4, 4], [1, 17], [3, 11], [8, 8], [1, 67]]
  ranks: [{size: [[7], [2, 3, 2]]}, {use: channels_first_ranks}]
  operands: {rows: [{scale: none}, {offset: none}, {scale: none, offset: none}, {constant: none}], layout: [NHWC, NCHW]}
  epsilon:
    - {epsilon: 2, layout: [NHWC, NCHW]}
    - {for: float, stimuli: faint, focus: x, epsilon: [1e-5, 0.01], layout: NCHW, size: [[1, 19]]}
  spikes: {for: float, stimuli: spikes, focus: x, layout: [NHWC, NCHW], size: [[1, 19], [5, 13], [17, 17]], c: 2}
  shifted: {for: float, stimuli: shifted, focus: x, layout: [NHWC, NCHW], size: [[1, 19]]}
  accumulator: {stimuli: one_sign, focus: x, layout: [NHWC, NCHW], n: 1, size: [[7, 37], [31, 47]], c: 2}
  drifting: {stimuli: drifting, focus: x, layout: [NHWC, NCHW], n: 1, size: [[47, 49]], c: 1}
  in_place: {alias: x, layout: [NHWC, NCHW]}
  strides: {rows: [{gaps: x}, {gaps: out}, {unaligned: x}, {unaligned: out}], layout: [NHWC, NCHW]}
  empty: {n: 0}
  specials: {for: float, stimuli: [nan, infinity], focus: x, layout: [NHWC, NCHW], n: 5}
  magnitudes: {for: float, stimuli: [huge, minute], focus: [x, [scale, offset]], layout: [NHWC, NCHW]}
  quantization: {for: quantized, quantization: [shared, ends, narrow]}

mixed_images:
  use: mixed_common
  sample: 30
  n: [1, 2, 3]
  size: [[1, 5], [3, 1], [3, 3], [4, 4], [5, 7]]
  layout: [NHWC, NCHW]
  epsilon: [1e-5, 1e-5, 2]
  rows.operands: [{}, {}, {}, {constant: none}, {offset: none}, {scale: none, offset: none}]
