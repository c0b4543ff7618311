version: 1
operator: quantize
summary: The output's nearest code to a float, or to another quantized value.
semantics: Values beyond the codes saturate, infinities too. NaN is undefined.
inputs: [x]
types:
  - {x: [F32, F16, {use: quantized}], out: {use: quantized}}
  - {x: F32, out: [QSYMM8, QSYMM8_PER_CHANNEL]}
  - {x: BF16, out: [QASYMM8, QASYMM8_SIGNED]}
reference: opcert_reference.operators.conversion:identity
domain: opcert_reference.operators.conversion:without_nan
accuracy: exact
always_stored: true
groups:
  use: [unary_groups, channel_groups]
  specials: {use: special_values, stimuli: infinity}
  quantization: {quantization: [shared, powers, ends, narrow, tiny], shape: [[67], [1031]]}
invalid: {use: unary_invalid}
examples:
  - {types: F32-to-QASYMM8, x: [-100, 0.8, 1000], out: {codes: [0, 12, 255], scale: 0.5, zero_point: 10}}
