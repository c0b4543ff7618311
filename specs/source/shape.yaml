version: 1
operator: shape
summary: The sizes of the axes of x, outermost first.
inputs: [x]
types: [{x: {use: all_types}, out: [S32, S64]}]
reference: opcert_reference.operators.source:shape
accuracy: moved
defaults: {shape: [3, 19], quantization: shared}
groups:
  use: measuring_groups
  large: {shape: [[65537, 0, 3]]}
invalid:
  - {why: output of another length, valid: {}, change: {out: [3]}}
examples:
  - {types: F32-to-S32, x: [[[1, 2, 3]], [[4, 5, 6]]], out: [2, 1, 3]}
