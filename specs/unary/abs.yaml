version: 1
operator: abs
summary: The magnitude of x.
semantics: The least integer wraps to itself.
use: real_function
types: {use: signed_types}
reference: opcert_reference.operators.unary:abs
accuracy: exact
examples:
  - {types: F32, x: [-1.5, 2, -.inf, .nan], out: [1.5, 2, .inf, .nan]}
  - {types: S8, x: [-127, -128], out: [127, -128]}
