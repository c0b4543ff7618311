version: 1
operator: chain_mul_cast_cast_add
summary: A cast to an integer and back between a product and an add, which fusion may not skip.
inputs: [x, b]
nodes:
  - {op: mul, inputs: [x, b], output: p}
  - {op: cast, inputs: [p], output: t}
  - {op: cast, inputs: [t], output: u}
  - {op: add, inputs: [u, x], output: out}
types: [{x: F32, t: S32, u: F32}, {x: F16, t: BOOL, u: F16}, {x: S32, t: U8, u: S32}]
defaults: {shape: [3, 5, 8]}
groups:
  pairs:
    - {for: float, shape: {use: chain_shapes}}
    - {for: S32*, t.saturate: true, shape: {use: chain_shapes}}
  intermediate_output: {for: float, keep: t}
