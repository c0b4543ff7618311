version: 1
operator: floor_div
summary: The largest whole number that is not above a / b, with NumPy broadcasting.
semantics: >-
  An integer over zero, and the least integer over -1, are undefined. With an infinite operand Python's answer is
  accepted too: NaN for infinity over a number, and -1 for a number over an infinity of the other sign.
use: binary_function
inputs:
  a: {}
  b: {values: nonzero}
types: [{use: floats}, {use: integers}]
reference: opcert_reference.operators.arithmetic:floor_div
domain: opcert_reference.operators.arithmetic:div_domain
accuracy: {rule: own, function: "opcert_reference.operators.arithmetic:floor_div_bound"}
groups:
  use: [binary_integer_groups, binary_float_groups]
  # In floats x / x may fall just short of 1, so its floor shows nothing.
  same_input: {for: integer, same: true, alias: [none, both], shape: [[19], [3, 35]]}
  in_place: [{alias: [a, b], shape: [[7], [67]]}, {rows: {use: expanding_in_place}}]
  mixed: {use: mixed_binary, rows.values: [{}, {}, {for: float, stimuli: nan}, {for: integer, stimuli: extremes}]}
  # A compiler turns division by a constant into a shift or a product.
  shortcuts: {focus: a, a: [[67]], b: [[]], constant: b, rows: [{rest: 2}, {rest: 3}, {rest: 8}, {except: U8, rest: -1}, {except: U8, rest: -4}]}
examples:
  - {types: S32, a: [7, -7, 7, -7, -6], b: [2, 2, -2, -2, 2], out: [3, -4, -4, 3, -3]}
  - {types: F32, a: [7.5, -0.5, -6, -3], b: [2, 4, 2, 0], out: [3, -1, -3, -.inf]}
