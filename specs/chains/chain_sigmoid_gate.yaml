version: 1
operator: chain_sigmoid_gate
summary: t * sigmoid(t) for t = a + b, so that one intermediate has two users.
inputs: [a, b]
nodes:
  - {op: add, inputs: [a, b], output: t}
  - {op: sigmoid, inputs: [t], output: gate}
  - {op: mul, inputs: [t, gate], output: out}
types: {use: real_types}
groups:
  users: {shape: [[7], [67]], keep: [none, t, gate]}
  in_place: {shape: [[67]], alias: [a, b]}
