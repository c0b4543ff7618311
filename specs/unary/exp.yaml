version: 1
operator: exp
summary: e to the power of x.
inputs: [x]
types: {use: real_types}
reference: opcert_reference.operators.unary:exp
accuracy: transcendental
groups: {use: [unary_groups, unary_float_groups, unary_quantized_groups, unary_in_place_groups]}
invalid: {use: unary_invalid}
examples:
  - {types: F32, x: [0, 1, -.inf, 89], out: [1, 2.7182817, 0, .inf]}
