version: 1
operator: fill
summary: A tensor that holds one value everywhere.
semantics: The value is a real number, converted to the output's type. In BOOL, any value but 0 is true.
inputs: []
attributes:
  shape: {summary: The output's shape., type: ints}
  value: {summary: The value., type: number}
types: {use: all_types}
reference: opcert_reference.operators.source:fill
accuracy: moved
defaults: {shape: [3, 19], value: 77}
groups:
  use: shape_groups
  value:
    - {value: [0, 1, 2, 127]}
    - {except: S8, value: 255}
    - {for: BOOL, value: 256}
    - {for: S8, value: [-1, -128]}
    - {for: [float, quantized], value: [-1.3, 0.1, 0.1001, 1e-7]}
    - {for: [S16, S32, S64], value: [-1, -32768, 258]}
    - {for: [S32, S64], value: [16777217, 2147483647, -2147483648]}
    - {for: S64, value: [4294967298, 9007199254740993, 9223372036854775807, -9223372036854775808]}
    - {for: float, value: [65504, 1e30]}
  specials: {for: float, rows: [{value: .inf, stimuli: infinity}, {value: -.inf, stimuli: infinity}, {value: .nan, stimuli: nan}]}
  strides: {rows: [{gaps: out}, {unaligned: out}]}
invalid:
  - {why: output of another shape, valid: {}, change: {out: [19, 3]}}
examples:
  - {types: S32, shape: [2], value: 16777217, out: [16777217, 16777217]}
  - {types: QASYMM8, shape: [1], value: -1.5, out: {codes: [7], scale: 0.5, zero_point: 10}}
