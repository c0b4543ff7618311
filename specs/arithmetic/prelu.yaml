version: 1
operator: prelu
summary: a, or a * b where a is below zero, with NumPy broadcasting.
semantics: The slope b may have either sign and any size. Where a is zero and b is not finite, the result is zero or NaN.
use: binary_function
types: {use: real_types}
reference: opcert_reference.operators.arithmetic:prelu
accuracy: {rule: correctly_rounded, branches: true, nonfinite: "opcert_reference.operators.arithmetic:prelu_sloping_at_zero"}
examples:
  - {types: F32, a: [[-4, -4], [3, .nan]], b: [0.25, -2], out: [[-1, 8], [3, .nan]]}
