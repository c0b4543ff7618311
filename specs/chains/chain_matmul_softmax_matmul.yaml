version: 1
operator: chain_matmul_softmax_matmul
summary: "Attention from its parts: a matmul, a scale and shift, a softmax and a matmul."
inputs:
  x: {shape: [batch, m, k]}
  keys: {shape: [batch, n, k]}
  values: {shape: [batch, n, width]}
nodes:
  - {op: matmul, inputs: [x, keys], output: t}
  - {op: linear, inputs: [t], output: s}
  - {op: softmax, inputs: [s], output: p}
  - {op: matmul, inputs: [p, values], output: out}
types: [F32, F16, QSYMM16]
defaults: {batch: [2], m: 8, k: 8, n: 8, width: 8, t.transpose_b: true, s.alpha: 0.125, s.beta: 0, stimuli: sums}
groups:
  tiles: {rows: [{m: 3, k: 7, n: 5, width: 3}, {m: 1, n: 24}, {m: 9, k: 16, n: 67, width: 12}, {batch: [], m: 33, n: 136}]}
  near_misses: {rows: [{p.axis: -2}, {p.beta: 0.5}, {s.alpha: -0.25, s.beta: 1}, {out.transpose_a: true}]}
  in_place: {alias: [x, values]}
  intermediate_output: {keep: p}
