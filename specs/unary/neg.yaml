version: 1
operator: neg
summary: x with its sign turned.
semantics: The least integer wraps to itself.
use: real_function
types: {use: signed_types}
reference: opcert_reference.operators.unary:neg
accuracy: exact
examples:
  - {types: F32, x: [-1.5, 2, -.inf], out: [1.5, -2, .inf]}
  - {types: S8, x: [127, -128], out: [-127, -128]}
