version: 1
operator: pow
summary: a to the power of b, with NumPy broadcasting.
semantics: >-
  As in C: a negative base needs a whole exponent, or gives NaN; a^0 and 1^b are 1, even for NaN. -infinity to a
  fractional power may be NaN too. For integers, a negative exponent and a result out of range are undefined.
use: binary_function
types: [{use: real_types}, S64, S32]
reference: opcert_reference.operators.arithmetic:pow
domain: opcert_reference.operators.arithmetic:pow_domain
accuracy: {rule: power, nonfinite: "opcert_reference.operators.arithmetic:pow_or_nan"}
groups:
  use: [binary_groups, binary_in_place_groups]
  # A compiler turns these into products, roots, reciprocals and exp.
  shortcuts:
    - {for: float, focus: a, a: [[131]], b: [[]], constant: [none, b], rest: [-2, -1, -0.5, 0.5, 2, 3], stimuli: [extremes, infinity]}
    - {for: float, focus: a, a: [[35]], b: [[]], constant: b, rest: [0, 1], stimuli: nan}
    - {for: float, focus: a, a: [[35]], b: [[]], constant: b, rest: [0.45, 1.5, 2.25, 3.5]}
    - {for: float, focus: b, a: [[]], b: [[131]], constant: a, rest: [-1, 1, 2, 10], stimuli: [extremes, nan]}
    - {for: integer, focus: a, a: [[67]], b: [[]], constant: [none, b], rest: [2, 3, 7]}
    - {for: integer, focus: a, a: [[67]], b: [[]], constant: b, rest: 2, stimuli: extremes}
    - {for: integer, focus: b, a: [[]], b: [[259]], constant: a, rest: [-2, -1, 2]}
    - {for: quantized, focus: a, a: [[67]], b: [[]], constant: b, rest: 2, quantization: powers}
    - {for: quantized, focus: a, a: [[67]], b: [[]], constant: [none, b], rest: 3, quantization: powers, span: 32}
examples:
  - {types: F32, a: [2, -2, -2, 4, 0, .nan, 1], b: [10, 3, 0.5, -0.5, 0, 0, .nan], out: [1024, -8, .nan, 0.5, 1, 1, 1]}
  - {types: S32, a: [-3, 0, 21, 2, -46340], b: [3, 0, 7, 30, 2], out: [-27, 1, 1801088541, 1073741824, 2147395600]}
