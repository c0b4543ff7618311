version: 1
operator: clamp
summary: x, brought into the range from min to max.
semantics: NaN stays NaN. The bounds are real values, whole for an integer type, and may lie beyond the type's range.
inputs: [x]
attributes:
  min: {summary: The lower bound., type: number}
  max: {summary: The upper bound., type: number}
types: {use: number_types}
reference: opcert_reference.operators.activation:clamp
accuracy: exact
defaults: {min: -1, max: 2}
groups:
  use: [unary_groups, unary_float_groups, unary_quantized_groups, unary_in_place_groups]
  # Neighbours differ in one bound, and barely, so that a kernel cached under a rounded key shows.
  bounds:
    - {shape: [[131]], rows: [{min: 0, max: 6}, {min: 0, max: 1}, {min: 1, max: 1}, {except: U8, min: -5, max: -2}, {min: 2, max: 5}]}
    - {for: [float, quantized], shape: [[131]], min: [0, 1e-7, -0.3], max: [0.7, 0.7001, .inf]}
    - {for: [float, quantized], shape: [[131]], min: -.inf, max: 0.7}
    - {for: S32, shape: [[131]], min: -16777217, max: 1073741825}
    - {for: S64, shape: [[131]], min: -9007199254740993, max: 4611686018427387905}
  attribute_tables: {use: same_table, rows: [{min: -1, max: 1}, {min: -1, max: 0.5}, {min: 0, max: 0.5}]}
invalid:
  - {use: unary_invalid}
  - {why: min above max, valid: {}, change: {min: 3}}
examples:
  - {types: F32, x: [-3, 0.5, 7, .nan], min: -1, max: 2, out: [-1, 0.5, 2, .nan]}
