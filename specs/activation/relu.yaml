version: 1
operator: relu
summary: max(x, 0).
semantics: NaN stays NaN.
inputs: [x]
types: [{use: real_types}, S32]
reference: opcert_reference.operators.activation:relu
accuracy: exact
groups: {use: [unary_groups, unary_float_groups, unary_quantized_groups, unary_in_place_groups]}
invalid: {use: unary_invalid}
examples:
  - {types: F32, x: [-1, 2, .nan, -.inf], out: [0, 2, .nan, 0]}
