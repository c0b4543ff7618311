version: 1
operator: layer_norm
summary: (x - mean) / sqrt(variance + epsilon) * scale + offset, over the axes from `axis` to the last.
semantics: The variance is the mean square about the mean. The scale and the offset have the shape of those axes.
inputs:
  x: {shape: [rows_before, length]}
  scale: {shape: [length], constant: true, values: nonzero}
  offset: {shape: [length], constant: true, optional: true}
attributes:
  axis: {summary: The first of the normalized axes., type: int, default: -1}
  epsilon: {summary: Added to the variance., type: number, default: 1e-5}
types: {use: floats}
reference: opcert_reference.operators.normalization:layer_norm
accuracy: {rule: own, function: "opcert_reference.operators.normalization:layer_norm_bound"}
defaults: {rows_before: 3, length: 19}
groups:
  use: row_groups
  axes:
    rows:
      - {x: [2, 3, 5], scale: [5], offset: [5], axis: 2}
      - {x: [2, 3, 5], scale: [3, 5], offset: [3, 5], axis: 1}
      - {x: [2, 3, 5], scale: [3, 5], offset: [3, 5], axis: -2}
      - {x: [2, 3, 5], scale: [2, 3, 5], offset: [2, 3, 5], axis: 0}
  operands: {constant: [none, scale], offset: [auto, none]}
  epsilon:
    - {epsilon: 2}
    - {stimuli: faint, focus: x, epsilon: [1e-5, 0.01], rows_before: 6}
  shifted: {stimuli: shifted, focus: x, rows_before: 9, length: [3, 19, 67]}
  accumulator: {stimuli: one_sign, focus: x, length: [259, 1499]}
  magnitudes: {stimuli: [huge, minute], focus: [x, [scale, offset]]}
invalid:
  - {why: scale of another length, valid: {}, change: {scale: [18]}}
examples:
  - {types: F32, x: [[1, 3], [0, 0]], scale: [2, 4], offset: [1, 0], epsilon: 3, out: [[0, 2], [1, 0]]}
