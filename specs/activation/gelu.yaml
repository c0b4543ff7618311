version: 1
operator: gelu
summary: x * (1 + erf(x / sqrt(2))) / 2.
semantics: -infinity gives 0 or NaN.
use: real_function
attributes:
  approximate: {summary: "Puts tanh(sqrt(2 / pi) * (x + 0.044715 x^3)) in the place of the erf.", type: bool, default: false}
reference: opcert_reference.operators.activation:gelu
# The least values of the two forms.
accuracy: {rule: gated, turns: [-0.7517915, -0.7524614]}
groups:
  use: [real_function_groups, gelu_layers]
  approximate:
    - {approximate: true, rows: [{shape: [3]}, {shape: [19]}, {shape: [67]}, {shape: [1031]}, {shape: [67], alias: x}, {shape: [3, 19], gaps: x}]}
    - {approximate: true, stimuli: extremes, shape: [[1031]]}
    - {for: [16-bit, F32], approximate: true, stimuli: every_value, shape: [[65536]]}
  approximate_specials: {use: special_values, approximate: true, shape: [[19]]}
  attribute_tables: {use: same_table, for: QSYMM16, approximate: all}
examples:
  - {types: F32, x: [0, 1, -1, .inf], out: [0, 0.84134475, -0.15865525, .inf]}
  - {types: F32, x: [1], approximate: true, out: [0.84119199]}
