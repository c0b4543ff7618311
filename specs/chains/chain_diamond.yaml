version: 1
operator: chain_diamond
summary: abs(t) * (t - c) for t = x + b, so that two branches leave one intermediate and meet again.
inputs: {x: {}, b: {}, c: {like: t}}
nodes:
  - {op: add, inputs: [x, b], output: t}
  - {op: abs, inputs: [t], output: u}
  - {op: sub, inputs: [t, c], output: v}
  - {op: mul, inputs: [u, v], output: out}
types: {use: signed_chain_types}
defaults: {shape: [3, 5, 8]}
groups:
  tails: {shape: {use: chain_shapes}}
  broadcast: [{use: operand_broadcast}, {c: [[2, 3, 5, 8]], keep: [none, u]}]
  strides: {use: tail_strides}
  users: {keep: [[t, u, v]]}
  specials: {use: chain_specials}
