version: 1
operator: rms_norm
summary: x / sqrt(mean of squares + epsilon) * scale, over the axes from `axis` to the last.
semantics: No mean is subtracted. The scale has the shape of those axes, and is 1 if absent.
inputs:
  x: {shape: [rows_before, length]}
  scale: {shape: [length], constant: true, optional: true, values: nonzero}
attributes:
  axis: {summary: The first of the normalized axes., type: int, default: -1}
  epsilon: {use: moment_epsilon}
types: {use: floats}
reference: opcert_reference.operators.normalization:rms_norm
accuracy: {rule: own, function: "opcert_reference.operators.normalization:rms_norm_bound"}
defaults: {rows_before: 3, length: 19}
groups:
  use: last_axes_groups
  axes:
    rows:
      - {x: [2, 3, 5], scale: [3, 5], axis: 1}
      - {x: [2, 3, 5], scale: [3, 5], axis: -2}
      - {x: [2, 3, 5], scale: [2, 3, 5], axis: 0}
  operands: {rows: [{constant: none}, {scale: none}]}
  magnitudes: {stimuli: [huge, minute], focus: [x, scale]}
  mixed:
    use: mixed_common
    sample: 20
    rows.shape:
      - {rows_before: 1, length: 35}
      - {rows_before: 9, length: 8}
      - {x: [2, 5, 3, 16], length: 16}
      - {x: [3, 17, 4], scale: [17, 4], axis: -2}
      - {x: [2, 3, 2, 4], scale: none, axis: 2}
    epsilon: [1e-5, 1e-5, 2]
    constant: [auto, auto, none]
invalid:
  - {why: scale of another length, valid: {}, change: {scale: [18]}}
  - {why: axis out of range, valid: {}, change: {axis: 2}}
examples:
  - {types: F32, x: [[1, 5], [1, -1]], scale: [2, 4], epsilon: 3, out: [[0.5, 5], [1, -2]]}
