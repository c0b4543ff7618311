version: 1
operator: chain_cast_cast
summary: A cast and its reverse. Through an integer type, the pair may not be dropped.
inputs: [x]
nodes:
  - {op: cast, inputs: [x], output: t}
  - {op: cast, inputs: [t], output: out}
types:
  - {x: F32, t: [F16, S32, U8, BOOL], out: F32}
groups:
  pairs: {shape: [[19], [259]], keep: [none, t]}
