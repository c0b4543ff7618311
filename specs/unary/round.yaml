version: 1
operator: round
summary: The whole number nearest to x.
use: rounding_function
attributes:
  ties_away: {summary: "A tie goes away from zero, instead of to the even number.", type: bool, default: false}
reference: opcert_reference.operators.unary:round
groups:
  use: [unary_groups, unary_float_groups, unary_in_place_groups]
  ties_away:
    - {ties_away: true, shape: [[7], [19], [67], [131]]}
    - {ties_away: true, stimuli: [extremes, nan, infinity], shape: [[131]]}
    - {for: 16-bit, ties_away: true, stimuli: every_value, shape: [[65536]]}
examples:
  - {types: F32, x: [0.5, 1.5, -2.5, 2.75, 8388609], out: [0, 2, -2, 3, 8388609]}
  - {types: F32, x: [0.5, -2.5, 0.49999997], ties_away: true, out: [1, -3, 0]}
