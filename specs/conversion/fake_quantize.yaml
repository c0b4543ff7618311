version: 1
operator: fake_quantize
summary: Quantizes, then dequantizes.
semantics: NaN is undefined.
inputs: [x]
attributes:
  scale: {summary: The real value of one step., type: number}
  zero_point: {summary: The code of zero., type: int, default: 0}
  codes: {summary: The least and the greatest code., type: ints, default: [0, 255]}
types: [F32, F16]
reference: opcert_reference.operators.conversion:fake_quantize
domain: opcert_reference.operators.conversion:without_nan
accuracy: {rule: own, function: "opcert_reference.operators.conversion:fake_quantize_bound"}
defaults: {scale: 0.047, zero_point: 101}
groups:
  use: [unary_groups, unary_in_place_groups]
  specials: {use: special_values, stimuli: infinity}
  parameters:
    shape: [[259]]
    scale: [0.013, 0.5]
    rows:
      - {zero_point: 0}
      - {zero_point: 255}
      - {zero_point: 128}
      - {codes: [-128, 127], zero_point: -3}
      - {codes: [-127, 127], zero_point: 0}
      - {codes: [0, 15], zero_point: 7}
invalid:
  - {use: unary_invalid}
  - {why: scale of zero, valid: {}, change: {scale: 0}}
examples:
  - {types: F32, x: [-100, 0.8, 1000], scale: 0.5, zero_point: 10, out: [-5, 1, 122.5]}
