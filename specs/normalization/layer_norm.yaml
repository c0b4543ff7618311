version: 1
operator: layer_norm
summary: (x - mean) / sqrt(variance + epsilon) * scale + offset, over the axes from `axis` to the last.
semantics: >-
  The variance is the mean square about the mean. The scale and the offset have the shape of those axes, and are 1 and 0
  if absent. Beside a quantized x they are F32.
inputs:
  x: {shape: [rows_before, length]}
  scale: {shape: [length], type: real, constant: true, optional: true, values: nonzero}
  offset: {shape: [length], type: real, constant: true, optional: true}
attributes:
  axis: {summary: The first of the normalized axes., type: int, default: -1}
  epsilon: {use: moment_epsilon}
types: {use: real_types}
reference: opcert_reference.operators.normalization:layer_norm
accuracy: {rule: own, function: "opcert_reference.operators.normalization:layer_norm_bound"}
defaults: {rows_before: 3, length: 19}
groups:
  use: [last_axes_groups, layer_norm_layers]
  axes:
    rows:
      - {x: [2, 3, 5], scale: [5], offset: [5], axis: 2}
      - {x: [2, 3, 5], scale: [3, 5], offset: [3, 5], axis: 1}
      - {x: [2, 3, 5], scale: [3, 5], offset: [3, 5], axis: -2}
      - {x: [2, 3, 5], scale: [2, 3, 5], offset: [2, 3, 5], axis: 0}
  operands:
    - {constant: [none, scale], offset: [auto, none]}
    - {scale: none, offset: [auto, none]}
  shifted: {for: float, stimuli: shifted, focus: x, rows_before: 9, length: [3, 19, 67]}
  magnitudes: {for: float, stimuli: [huge, minute], focus: [x, [scale, offset]]}
  quantization: {for: quantized, quantization: [shared, ends, narrow]}
  mixed:
    use: mixed_common
    sample: 20
    rows.shape:
      - {rows_before: 1, length: 35}
      - {rows_before: 9, length: 8}
      - {x: [2, 5, 3, 16], length: 16}
      - {x: [3, 17, 4], scale: [17, 4], offset: [17, 4], axis: -2}
      - {x: [2, 3, 1, 9], scale: [3, 1, 9], offset: [3, 1, 9], axis: 1}
      - {x: [2, 3, 2, 4], scale: none, offset: none, axis: 2}
      - {rows_before: 5, length: 32, offset: none}
    epsilon: [1e-5, 1e-5, 2]
    constant: [auto, auto, none]
invalid:
  - {why: scale of another length, valid: {}, change: {scale: [18]}}
  - {why: axis out of range, valid: {}, change: {axis: 2}}
examples:
  - {types: F32, x: [[1, 3], [0, 0]], scale: [2, 4], offset: [1, 0], epsilon: 3, out: [[0, 2], [1, 0]]}
  - {types: F32, x: [[1, 3], [1, 3]], axis: 0, epsilon: 3, out: [[-0.5, 0.5], [-0.5, 0.5]]}
