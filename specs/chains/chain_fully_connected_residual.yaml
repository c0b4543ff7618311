version: 1
operator: chain_fully_connected_residual
summary: relu(fully_connected(x) + x). In place, the product still needs what the result overwrites.
inputs:
  x: {shape: [batch, k]}
  weights: {shape: [k, k], constant: true}
  bias: {shape: [k], constant: true}
nodes:
  - {op: fully_connected, inputs: [x, weights, bias], output: t}
  - {op: add, inputs: [t, x], output: s}
  - {op: relu, inputs: [s], output: out}
types: {use: chain_types}
defaults: {batch: [8], k: 16, stimuli: sums}
groups:
  use: residual_groups
  residual: {alias: [none, x], rows: [{batch: [3], k: 7}, {batch: [2, 5], k: 24}, {batch: [9], k: 136}]}
  accumulator: {for: F32, batch: [[2]], k: 516, alias: x}
  specials: {use: chain_specials}
invalid:
  - {use: chain_invalid}
  - {why: cycle, valid: {}, change: {reads: {s: [t, out]}}}
