version: 1
operator: dequantize
summary: scale * (code - zero point), as a float.
inputs: [x]
types:
  - {x: [{use: quantized}, QSYMM8, QSYMM8_PER_CHANNEL], out: [F32, F16]}
  - {x: [QASYMM8, QASYMM8_SIGNED], out: BF16}
reference: opcert_reference.operators.conversion:identity
accuracy: {rule: correctly_rounded, roundings: 1}
groups:
  use: [unary_groups, channel_groups]
  quantization: {quantization: [powers, ends, precise], shape: [[67], [259]]}
invalid: {use: unary_invalid}
examples:
  - {types: QASYMM8_SIGNED-to-F32, x: {codes: [-128, 127], scale: 0.5, zero_point: 127}, out: [-127.5, 0]}
  - {types: QSYMM8_PER_CHANNEL-to-F32, x: {codes: [[1, -2], [3, 4]], scale: [0.5, 8], channel_axis: 1}, out: [[0.5, -16], [1.5, 32]]}
