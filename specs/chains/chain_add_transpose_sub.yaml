version: 1
operator: chain_add_transpose_sub
summary: transpose(x + b) - c. A transpose that keeps the shape, or moves an axis of 1, need not be an identity.
inputs: {x: {}, b: {}, c: {like: t}}
nodes:
  - {op: add, inputs: [x, b], output: s}
  - {op: transpose, inputs: [s], output: t}
  - {op: sub, inputs: [t, c], output: out}
types: {use: chain_types}
defaults: {shape: [8, 8, 8], t.permutation: [0, 2, 1]}
groups:
  permutations: {shape: [[8, 8, 8], [3, 1, 5]], t.permutation: [[0, 1, 2], [0, 2, 1], [1, 0, 2], [2, 1, 0]]}
  broadcast: {rows: [{b: [8]}, {b: [8, 1]}, {c: [8]}, {c: [8, 1]}, {shape: [3, 1, 5], c: [5]}]}
  in_place: {alias: [x, c]}
  intermediate_output: {keep: s}
