version: 1
operator: abs
summary: The magnitude of x.
semantics: The least integer wraps to itself. U8 is left as it is.
use: real_function
types: {use: number_types}
reference: opcert_reference.operators.unary:abs
accuracy: exact
examples:
  - {types: F32, x: [-1.5, 2, -.inf, .nan], out: [1.5, 2, .inf, .nan]}
  - {types: S8, x: [-127, -128], out: [127, -128]}
  - {types: U8, x: [127, 200], out: [127, 200]}
