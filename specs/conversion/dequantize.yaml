version: 1
operator: dequantize
summary: scale * (code - zero point), as a float.
inputs: [x]
types:
  - {x: {use: quantized}, out: [F32, F16]}
reference: opcert_reference.operators.conversion:identity
accuracy: {rule: correctly_rounded, roundings: 1}
groups:
  use: unary_groups
  quantization: {quantization: [powers, ends, precise], shape: [[67], [259]]}
invalid: {use: unary_invalid}
examples:
  - {types: QASYMM8_SIGNED-to-F32, x: {codes: [-128, 127], scale: 0.5, zero_point: 127}, out: [-127.5, 0]}
