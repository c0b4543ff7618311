version: 1
operator: chain_max_pool_add
summary: A max pool, then a residual add.
inputs:
  x: {shape: [n, size, c]}
  b: {like: t}
nodes:
  - {op: max_pool2d, inputs: [x], output: t}
  - {op: add, inputs: [t, b], output: out}
types: {use: real_types}
defaults: {n: 1, size: [6, 7], c: 5, t.kernel: [2, 2]}
groups:
  windows:
    t.layout: all
    rows:
      - {t.stride: [2, 2]}
      - {t.kernel: [3, 3], t.pads: [1, 1, 1, 1]}
      - {t.kernel: [3, 2], t.stride: [2, 2], t.ceil: true}
  tails: {c: [1, 4, 17, 33]}
  broadcast: {b: [[], [5], [1, 5, 6, 1], [3, 5, 6, 5]], constant: [none, b]}
  in_place: {alias: b, t.layout: all}
  intermediate_output: {keep: t}
  activation: {t.activation: [none, relu1], out.activation: [none, relu]}
  specials: {for: float, stimuli: [nan, infinity]}
