version: 1
operator: instance_norm
summary: (x - mean) / sqrt(variance + epsilon) * scale + offset, over each channel of each image.
semantics: >-
  x has rank 3 or more. Images are its first axis. The variance is the mean square about the mean. The scale and the
  offset have a value for each channel, and are 1 and 0 if absent. Beside a quantized x they are F32.
inputs:
  x: {shape: [n, size, c]}
  scale: {shape: [c], type: real, constant: true, optional: true, values: nonzero}
  offset: {shape: [c], type: real, constant: true, optional: true}
attributes:
  epsilon: {use: moment_epsilon}
  layout: {use: channel_layout}
types: [{use: floats}, QASYMM8, QASYMM8_SIGNED]
reference: opcert_reference.operators.normalization:instance_norm
accuracy: {rule: own, function: "opcert_reference.operators.normalization:instance_norm_bound"}
defaults: {n: 2, size: [3, 4], c: 5}
groups:
  use: image_groups
  # The variance is zero, and the result is the offset.
  one_pixel: {for: [F32, quantized], size: [[1, 1]], layout: [NHWC, NCHW]}
  long_in_place: {alias: x, n: 1, size: [[7, 37]], c: 11}
  large: {n: 1, rows: [{size: [1, 2], c: 65537}, {size: [257, 257], c: 1, layout: NCHW}]}
  mixed: {use: mixed_images, c: [1, 3, 4, 8, 17]}
invalid:
  - {why: scale of another length, valid: {}, change: {scale: [4]}}
  - {why: no spatial axis, valid: {}, change: {x: [2, 5], out: [2, 5]}}
examples:
  - {types: F32, x: [[[1, 0], [3, 0]], [[5, 2], [3, 4]]], scale: [2, 4], offset: [1, 0], epsilon: 3, out: [[[0, 0], [2, 0]], [[2, -2], [0, 2]]]}
  - {types: F32, x: [[[1, 3], [4, 2]]], scale: [2, 4], offset: [1, 0], epsilon: 3, layout: NCL, out: [[[0, 2], [2, -2]]]}
