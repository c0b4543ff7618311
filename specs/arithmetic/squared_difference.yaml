version: 1
operator: squared_difference
summary: (a - b)^2, with NumPy broadcasting.
semantics: An integer result wraps.
use: binary_function
types: [{use: real_types}, S32, S16]
reference: opcert_reference.operators.arithmetic:squared_difference
accuracy: {rule: correctly_rounded, roundings: 2, cancels: true}
groups:
  use: [binary_groups, binary_in_place_groups]
  # a^2 - 2ab + b^2 cancels.
  neighbours: {for: float, stimuli: close, shape: [[67]]}
examples:
  - {types: F32, a: [1, -2.5], b: [4], out: [9, 42.25]}
  - {types: S16, a: [3, 200], b: [5, -56], out: [4, 0]}
