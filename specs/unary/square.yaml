version: 1
operator: square
summary: x * x.
semantics: An integer result wraps.
use: real_function
types: {use: number_types}
reference: opcert_reference.operators.unary:square
accuracy: correctly_rounded
examples:
  - {types: F16, x: [-1.5, 256], out: [2.25, .inf]}
  - {types: U8, x: [15, 17], out: [225, 33]}
