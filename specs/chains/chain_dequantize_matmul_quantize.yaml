version: 1
operator: chain_dequantize_matmul_quantize
summary: A float matmul between dequantizing and quantizing, which may become a quantized one.
inputs: {use: matmul_inputs}
nodes:
  - {op: dequantize, inputs: [x], output: left}
  - {op: dequantize, inputs: [weights], output: right}
  - {op: matmul, inputs: [left, right], output: t}
  - {op: quantize, inputs: [t], output: out}
types: [{x: QASYMM8, out: QASYMM8}, {x: QASYMM8_SIGNED, out: QASYMM8_SIGNED}]
defaults: {use: matmul_defaults}
groups:
  tiles: {use: matmul_tiles}
  constant: {constant: weights}
  quantization: {quantization: [ends, narrow]}
  intermediate_output: {keep: t}
