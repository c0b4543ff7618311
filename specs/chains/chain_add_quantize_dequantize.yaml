version: 1
operator: chain_add_quantize_dequantize
summary: An add, then quantizing and dequantizing, a pair that may not be dropped.
inputs: [x, b]
nodes:
  - {op: add, inputs: [x, b], output: s}
  - {op: quantize, inputs: [s], output: t}
  - {op: dequantize, inputs: [t], output: out}
types:
  - {x: F32, t: [QASYMM8, QSYMM16], out: F32}
  - {x: F16, t: QASYMM8_SIGNED, out: F16}
defaults: {shape: [3, 5, 8]}
groups:
  pairs: {shape: {use: chain_shapes}}
  quantization: {quantization: [powers, narrow]}
  in_place: {alias: x}
  intermediate_output: {keep: t}
