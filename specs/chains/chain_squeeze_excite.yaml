version: 1
operator: chain_squeeze_excite
summary: x times the sigmoid of its own mean, so that the tail expands the reduction's result.
inputs: {use: pool_inputs}
nodes:
  - {op: reduce_mean, inputs: [x], output: t}
  - {op: sigmoid, inputs: [t], output: gate}
  - {op: mul, inputs: [x, gate], output: out}
types: {use: chain_types}
defaults: {n: 2, size: [3, 4], c: 8, t.axes: [1, 2], t.keep_dims: true, stimuli: sums}
groups:
  use: residual_groups
  users: {alias: [none, x], rows: [{c: 5}, {c: 136}, {t.axes: [2, 3]}, {t.axes: [-1]}]}
