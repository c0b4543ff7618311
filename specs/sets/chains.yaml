# Inputs and groups that chains share. The leading operator's result is `t`, and an operand of its tail is `b`.
version: 1

chain_types: [F32, F16, QASYMM8]
signed_chain_types: [F32, F16, QASYMM8_SIGNED]
per_channel_chain_type: {x: QASYMM8_SIGNED, weights: QSYMM8_PER_CHANNEL}
casts_between_floats: [{x: F32, out: F16}, {x: F16, out: F32}]
casts_to_codes: [{x: F32, out: QASYMM8}, {x: F16, out: QASYMM8_SIGNED}]

# Rows of the default sizes are whole vectors of 8, so that a variation of them meets a vectorized kernel.
end_strides: {rows: [{gaps: x}, {gaps: out}, {unaligned: [x, out]}]}
tail_strides: {rows: [{gaps: x}, {gaps: b}, {gaps: out}, {unaligned: b}, {unaligned: [x, out]}]}
chain_specials: {for: float, stimuli: [nan, infinity], focus: x}

# For a chain that starts with t, from x.
chain_invalid:
  - {why: no output, valid: {}, change: {roles: {out: temporary}}}
  - {why: temporary bound as an input, valid: {}, change: {roles: {t: input}}}
  - {why: temporary that no node computes, valid: {}, change: {roles: {x: temporary}}}

# Images. By default t is [1, 5, 6, 8].
image_broadcast:
  rows:
    - {b: []}
    - {b: [8]}
    - {b: [6, 1]}
    - {b: [5, 1, 1]}
    - {b: [2, 1, 1, 8], n: 2}
    - {b: [1, 5, 6, 8], n: 3}
    - {b: [2, 5, 6, 8]}
image_tail_groups:
  broadcast: {use: image_broadcast}
  strides: {use: tail_strides}

# With every axis as long as the channels, only one of these constants could join the bias.
like_a_bias:
  size: [[8, 8]]
  constant: [[weights, bias, b]]
  rows: [{b: [8]}, {b: [8, 1]}, {b: [8, 1, 1]}, {b: [8], t.layout: NCHW}, {b: [8, 1, 1], t.layout: NCHW}]

conv_inputs:
  x: {shape: [n, size, c]}
  weights: {shape: [filters, kernel, c], constant: true}
  bias: {shape: [filters], constant: true, optional: true}
conv_defaults: {n: 1, size: [5, 6], c: 8, filters: 8, kernel: [3, 3], t.pads: [1, 1, 1, 1], stimuli: sums}
conv_tiles:
  rows:
    - {c: 3, filters: 5, kernel: [3, 2]}
    - {c: 8, filters: 16}
    - {c: 12, filters: 20, size: [7, 9], t.stride: [2, 2]}
    - {c: 5, filters: 67, n: 2, t.dilation: [1, 2]}
    - {c: 16, filters: 136, size: [10, 13], kernel: [1, 1], t.pads: [0, 0, 0, 0]}

depthwise_inputs:
  x: {shape: [n, size, c]}
  weights: {shape: [1, kernel, c*t.multiplier], constant: true}
  bias: {shape: [c*t.multiplier], constant: true, optional: true}
depthwise_defaults: {n: 1, size: [5, 6], c: 8, kernel: [3, 3], t.pads: [1, 1, 1, 1], stimuli: sums}
depthwise_tiles:
  rows:
    - {c: 3, kernel: [3, 2]}
    - {c: 16, size: [7, 17]}
    - {c: 12, size: [7, 9], t.stride: [2, 2], n: 2}
    - {c: 4, t.multiplier: 2, t.dilation: [2, 1]}
    - {c: 67, kernel: [5, 5], t.pads: [2, 2, 2, 2]}
    - {c: 136, size: [3, 9]}

# For a leading operator whose input the tail reads too.
residual_groups:
  strides: {use: end_strides}
  intermediate_output: {keep: t, alias: [none, x]}

pool_inputs:
  x: {shape: [n, size, c]}
pool_defaults: {n: 1, size: [5, 6], c: 8, t.kernel: [3, 3], t.pads: [1, 1, 1, 1]}
pool_tiles:
  rows:
    - {c: 3, t.kernel: [3, 2], t.stride: [2, 2], t.ceil: true}
    - {c: 16, size: [6, 18], t.kernel: [2, 2], t.stride: [2, 2], t.pads: [0, 0, 0, 0]}
    - {c: 12, n: 2}
    - {c: 67, t.kernel: [5, 6], t.pads: [0, 0, 0, 0]}
    - {c: 136, size: [3, 4]}
    - {c: 5, size: [4, 16], t.layout: NCHW}

resize_defaults: {n: 1, size: [3, 4], c: 8, t.to: [5, 6], t.mode: bilinear, t.coordinates: half_pixel}
resize_tiles:
  rows:
    - {c: 16, t.to: [6, 8], t.mode: nearest, t.coordinates: asymmetric}
    - {c: 3, t.to: [7, 9], t.mode: nearest}
    - {c: 12, t.to: [6, 8]}
    - {c: 19, size: [7, 9], t.coordinates: align_corners}
    - {c: 3, t.to: [4, 16], t.layout: NCHW}

# A pad of the image, and a pool whose result is `out`.
padded_pool:
  inputs:
    x: {shape: [1, 5, 6, c]}
  defaults: {c: 3, t.pads: [0, 0, 1, 1, 1, 1, 0, 0], out.kernel: [3, 3], quantization: shared, stimuli: selection}
  groups:
    padding:
      out.pads: [[0, 0, 0, 0], [1, 0, 0, 1]]
      rows: [{t.value: 0}, {t.value: 2}, {t.mode: reflect}, {t.pads: [0, 0, 2, 0, 0, 1, 1, 0]}]
    intermediate_output: {keep: t}
    windows: {out.stride: [[2, 2]], out.ceil: all, out.activation: [none, relu1]}
    channels_first: {out.layout: NCHW, t.pads: [[0, 0, 0, 0, 1, 1, 1, 1]], rows: [{}, {t.value: 2}, {t.mode: reflect}]}
padded_pool3d:
  inputs:
    x: {shape: [1, 3, 4, 5, 3]}
  types: [F32]
  defaults: {t.pads: [0, 0, 1, 0, 1, 1, 0, 1, 0, 0], out.kernel: [2, 3, 2], stimuli: selection}
  groups:
    padding:
      out.pads: [[0, 0, 0, 0, 0, 0], [0, 1, 1, 0, 1, 0]]
      rows: [{t.value: 0}, {t.value: 2}, {t.mode: edge}]

# Matrices. By default t is [8, 8], so that a row of it fits a column too.
matmul_inputs:
  x: {shape: [batch, m, k], transposed_by: t.transpose_a}
  weights: {shape: [k, n], transposed_by: t.transpose_b}
matmul_defaults: {batch: [], m: 8, k: 16, n: 8, stimuli: sums}
matmul_tiles:
  rows:
    - {m: 3, k: 7, n: 5}
    - {m: 1, k: 24, n: 40}
    - {m: 9, k: 20, n: 12, batch: [2], t.transpose_b: true}
    - {m: 67, k: 9, n: 33, t.transpose_a: true}
    - {m: 130, k: 24, n: 136}
matrix_tail_groups:
  broadcast: {rows: [{b: []}, {b: [8]}, {b: [8, 1]}, {b: [8, 8], batch: [3]}, {b: [3, 1, 1], batch: [3]}, {b: [2, 8, 8]}]}
  like_a_bias: {constant: [[weights, b]], b: [[8], [8, 1], [1, 1, 8]]}
  strides: {use: tail_strides}

fully_connected_inputs:
  x: {shape: [batch, k]}
  weights: {shape: [units, k], constant: true}
  bias: {shape: [units], constant: true, optional: true}
fully_connected_defaults: {batch: [8], k: 16, units: 8, stimuli: sums}
fully_connected_tiles:
  rows:
    - {batch: [3], k: 7, units: 5}
    - {batch: [1], k: 40, units: 24}
    - {batch: [2, 5], k: 12, units: 67}
    - {batch: [130], k: 16, units: 136}

# Elementwise operators, and those that work along rows.
chain_shapes: [[7], [64], [3, 12], [5, 67], [2, 3, 136]]
chain_rows: [[3, 5], [4, 8], [2, 3, 12], [5, 67], [3, 136], [2, 1032]]
# For operands x and b.
operand_broadcast:
  rows:
    - {x: [3, 5, 8], b: []}
    - {x: [3, 5, 8], b: [8]}
    - {x: [3, 5, 8], b: [5, 1]}
    - {x: [3, 5, 8], b: [3, 1, 1]}
    - {x: [5, 1], b: [3, 1, 19]}
