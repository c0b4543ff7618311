version: 1
operator: group_norm
summary: (x - mean) / sqrt(variance + epsilon) * scale + offset, over each group of channels of each image.
semantics: >-
  x has rank 2 or more. Images are its first axis. A group is a run of neighbouring channels. The variance is the mean
  square about the mean. The scale and the offset have a value for each channel, not for each group, and are 1 and 0 if
  absent. Beside a quantized x they are F32.
inputs:
  x: {shape: [n, size, c*groups]}
  scale: {shape: [c*groups], type: real, constant: true, optional: true, values: nonzero}
  offset: {shape: [c*groups], type: real, constant: true, optional: true}
attributes:
  groups: {summary: How many groups the channels form., type: int}
  epsilon: {use: moment_epsilon}
  layout: {use: channel_layout}
types: [{use: floats}, QASYMM8, QASYMM8_SIGNED]
reference: opcert_reference.operators.normalization:group_norm
accuracy: {rule: own, function: "opcert_reference.operators.normalization:group_norm_bound"}
defaults: {n: 2, size: [3, 4], c: 3, groups: 2}
groups:
  use: image_groups
  # One group is a layer norm, and groups of one channel an instance norm; runtimes have paths for both.
  grouping:
    - {size: [[1, 3]], layout: [NHWC, NCHW], zip: {groups: [1, 5, 3, 32, 2, 8], c: [6, 1, 4, 2, 10, 6]}}
    - {size: [[], [1, 1]], groups: 3}
  large: {n: 1, rows: [{size: [1, 1], c: 2, groups: 65537}, {size: [129, 257], c: 2, groups: 1, layout: NCHW}]}
  mixed: {use: mixed_images, c: [1, 2, 4, 5, 8], groups: [1, 2, 3, 4]}
invalid:
  - {why: groups that do not divide the channels, valid: {}, change: {groups: 4}}
  - {why: no groups, valid: {}, change: {groups: 0}}
  - {why: a scale for each group, valid: {}, change: {scale: [2]}}
examples:
  - {types: F32, x: [[1, 3, 8, 6]], scale: [2, 4, 6, 8], offset: [1, 0, 0, 1], groups: 2, epsilon: 3, out: [[0, 2, 3, -3]]}
