version: 1
operator: chain_pad_avg_pool
summary: A pad before avg_pool2d, which the pool's own padding cannot stand for.
inputs:
  x: {shape: [1, 5, 6, c]}
nodes:
  - {op: pad, inputs: [x], output: t}
  - {op: avg_pool2d, inputs: [t], output: out}
types: {use: real_types}
defaults: {c: 3, t.pads: [0, 0, 1, 1, 1, 1, 0, 0], out.kernel: [3, 3], quantization: shared, stimuli: selection}
groups:
  padding:
    out.pads: [[0, 0, 0, 0], [1, 0, 0, 1]]
    rows: [{t.value: 0}, {t.value: 2}, {t.mode: reflect}, {t.pads: [0, 0, 2, 0, 0, 1, 1, 0]}]
  intermediate_output: {keep: t}
  windows: {out.stride: [[2, 2]], out.ceil: all, out.activation: [none, relu1]}
  channels_first: {out.layout: NCHW, t.pads: [[0, 0, 0, 0, 1, 1, 1, 1]], rows: [{}, {t.value: 2}, {t.mode: reflect}]}
