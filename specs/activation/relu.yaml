version: 1
operator: relu
summary: max(x, 0).
semantics: NaN stays NaN.
use: real_function
types: {use: signed_types}
reference: opcert_reference.operators.activation:relu
accuracy: exact
examples:
  - {types: F32, x: [-1, 2, .nan, -.inf], out: [0, 2, .nan, 0]}
