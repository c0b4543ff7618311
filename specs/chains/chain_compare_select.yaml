version: 1
operator: chain_compare_select
summary: x * b where x > b, and else b, so that an intermediate is BOOL.
inputs: [x, b]
nodes:
  - {op: greater, inputs: [x, b], output: chosen}
  - {op: mul, inputs: [x, b], output: p}
  - {op: select, inputs: [chosen, p, b], output: out}
types: [F32, F16]
defaults: {shape: [3, 5, 8]}
groups:
  tails: {shape: {use: chain_shapes}}
  broadcast: {use: operand_broadcast}
  intermediate_output: {keep: chosen}
  specials: {use: chain_specials}
