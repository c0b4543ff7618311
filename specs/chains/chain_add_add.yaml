version: 1
operator: chain_add_add
summary: (a + b) + c.
inputs: [a, b, c]
nodes:
  - {op: add, inputs: [a, b], output: t}
  - {op: add, inputs: [t, c], output: out}
types: [{use: real_types}, S32]
groups:
  tails: {shape: [[1], [3], [8], [19], [67]]}
  broadcast:
    rows:
      - {a: [3, 19], b: [19], c: [3, 1]}
      - {a: [19], b: [19], c: [3, 19]}
      - {a: [3, 1], b: [], c: [2, 3, 5]}
      - {a: [3, 1], b: [1, 5], c: []}
  constant: {constant: [b, c, [b, c], all]}
  in_place: {alias: [a, b, c], shape: [[7], [67]]}
  intermediate_output:
    - {keep: t, shape: [[19]]}
    - {keep: t, a: [[19]], b: [[19]], c: [[3, 19]]}
  activation: {for: [float, quantized], t.activation: [none, relu], out.activation: [none, relu1], shape: [[67]]}
  saturate:
    - {for: S32, t.overflow: all, out.overflow: all, shape: [[67]]}
    - {for: quantized, quantization: narrow, shape: [[259]]}
  specials: {for: float, stimuli: [nan, infinity], shape: [[67]]}
