version: 1
operator: chain_mul_max_pool
summary: A product in front of a max pool. A negative factor may not be moved behind it.
inputs: {use: pool_inputs, b: {shape: [n, size, c]}}
nodes:
  - {op: mul, inputs: [x, b], output: p}
  - {op: max_pool2d, inputs: [p], output: t}
types: {use: signed_chain_types}
defaults: {use: pool_defaults}
groups:
  tiles: {use: pool_tiles}
  folding: {b: [[], [8]], constant: [none, b]}
  in_place: {alias: x}
  intermediate_output: {keep: p}
