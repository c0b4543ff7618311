version: 1
operator: chain_mul_add
summary: a * b + c, which may become one fused multiply-add.
inputs: [a, b, c]
nodes:
  - {op: mul, inputs: [a, b], output: t}
  - {op: add, inputs: [t, c], output: out}
types: [{use: real_types}, S32]
groups:
  operands: {constant: [none, [b, c]], rows: [{shape: [67]}, {a: [3, 19], b: [19], c: [19]}, {a: [19], b: [], c: [3, 19]}]}
  near_misses: {shape: [[67]], rows: [{keep: t}, {alias: a}, {alias: c}]}
  activation: {for: [float, quantized], t.activation: [none, relu], out.activation: [none, relu1], shape: [[67]]}
