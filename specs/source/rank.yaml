version: 1
operator: rank
summary: The number of axes of x, those of size 1 included, as a scalar.
inputs: [x]
output: {type: S32}
types: {use: all_types}
reference: opcert_reference.operators.source:rank
accuracy: moved
defaults: {shape: [3, 19], quantization: shared}
groups:
  use: measuring_groups
invalid:
  - {why: output that is not a scalar, valid: {}, change: {out: [2]}}
examples:
  - {types: F32, x: [[[1, 2, 3]]], out: 3}
