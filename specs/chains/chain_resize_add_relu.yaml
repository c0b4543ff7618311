version: 1
operator: chain_resize_add_relu
summary: A resize, a residual add and a relu, as in a feature pyramid.
inputs: {use: pool_inputs, b: {like: t}}
nodes:
  - {op: resize, inputs: [x], output: t}
  - {op: add, inputs: [t, b], output: s}
  - {op: relu, inputs: [s], output: out}
types: {use: chain_types}
defaults: {use: resize_defaults}
groups:
  use: image_tail_groups
  tiles: {use: resize_tiles}
  in_place: {alias: b}
  intermediate_output: {keep: t}
