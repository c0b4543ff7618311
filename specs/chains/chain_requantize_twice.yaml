version: 1
operator: chain_requantize_twice
summary: Dequantizing and quantizing twice over, where the codes in the middle round and saturate.
inputs: [x]
nodes:
  - {op: dequantize, inputs: [x], output: r}
  - {op: quantize, inputs: [r], output: t}
  - {op: dequantize, inputs: [t], output: u}
  - {op: quantize, inputs: [u], output: out}
types: [{x: QASYMM8, t: QASYMM8, out: QASYMM8}, {x: QSYMM16, t: QASYMM8_SIGNED, out: QSYMM16}]
defaults: {shape: [3, 5, 8]}
groups:
  pairs: {shape: [[19], [264]], quantization: [distinct, powers, ends, narrow]}
  intermediate_output: {keep: t}
