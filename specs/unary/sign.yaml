version: 1
operator: sign
summary: 1 above zero, -1 below it, and 0 at zero.
semantics: NaN gives NaN or 0.
use: real_function
types: [{use: floats}, {use: integers}]
reference: opcert_reference.operators.unary:sign
accuracy: {rule: exact, nonfinite: "opcert_reference.operators.unary:sign_by_comparing"}
groups: {use: [unary_groups, unary_float_groups, unary_in_place_groups]}
examples:
  - {types: F32, x: [-0.25, 0, 7, -.inf], out: [-1, 0, 1, -1]}
