version: 1
operator: select
summary: a where the condition is true and b elsewhere, with NumPy broadcasting of all three.
semantics: The operand that is not chosen has no effect, even if it is NaN. The chosen one is requantized to the output's parameters.
inputs:
  condition: {type: BOOL}
  a: {}
  b: {}
types: {use: all_types}
reference: opcert_reference.operators.logic:select
accuracy: exact
defaults: {quantization: shared}
groups:
  use: shape_groups
  broadcast:
    # Each operand is whole, a column, a row or a scalar. A condition of one axis lies along the last, not the first.
    - pairwise:
        condition: [[5, 5], [5, 1], [5], []]
        a: [[5, 5], [5, 1], [5], []]
        b: [[5, 5], [5, 1], [5], []]
    - rows:
        - {condition: [5], a: [5, 5], b: [5, 5]}
        - {condition: [3, 3], a: [3, 3, 3], b: [3, 3, 3]}
        - {condition: [2, 1, 1, 19], a: [2, 3, 2, 19], b: []}
        - {condition: [1, 1, 4, 4], a: [], b: [2, 3, 4, 4]}
        - {condition: [2, 1, 1], a: [3, 1], b: [17]}
        - {condition: [2, 3, 2, 1, 5], a: [3, 1, 4, 1], b: [2, 1, 2, 1, 5]}
        - {condition: [3, 1], a: [0], b: []}
        - {condition: [0, 1], a: [5], b: [1]}
  constant: {constant: [condition, a, b], shape: [[35]]}
  strides: {rows: [{gaps: condition}, {gaps: a}, {gaps: b}, {gaps: out}, {unaligned: condition}, {unaligned: b}], shape: [[3, 19]]}
  in_place:
    - {alias: [a, b], shape: [[7], [67]], stimuli: every_sign}
    - {rows: [{alias: a, a: [3, 19], b: [19]}, {alias: b, a: [], b: [3, 19]}], condition: [[3, 1]], stimuli: every_sign}
  limits: {stimuli: extremes, focus: [[a, b]], shape: [[67], [1031]]}
  # A blend by arithmetic lets the operand that was not chosen through.
  specials: {use: special_values, focus: [a, b], shape: [[8], [19], [67]]}
  quantization: {use: quantization_styles, quantization: [distinct, powers, ends, narrow]}
  one_shared: {use: one_shared, shape: [[67]]}
  mixed:
    sample: 20
    condition: [[2, 3, 17], [2, 1, 17], [3, 1], [17]]
    a: [[2, 3, 17], [2, 3, 17], [2, 1, 1], []]
    b: [[2, 3, 17], [3, 17], [1], []]
    constant: [none, none, condition, b]
    rows.values: [{}, {}, {stimuli: extremes}, {for: float, stimuli: nan, focus: a}, {for: float, stimuli: infinity, focus: b}]
    rows.quantization: {use: mixed_quantization}
invalid:
  - {why: condition does not broadcast, valid: {shape: [2, 3]}, change: {condition: [2]}}
  - {why: operands do not broadcast, valid: {shape: [2, 3]}, change: {b: [2]}}
  - {why: output smaller than the condition, valid: {condition: [2, 3], a: [3], b: [3]}, change: {out: [3]}}
  - {why: operand of another type, for: F32, valid: {}, change: {types: {b: S32}}}
examples:
  - {types: F32, condition: [[1], [0]], a: [1, .nan], b: [-.inf], out: [[1, .nan], [-.inf, -.inf]]}
  - types: QASYMM8
    condition: [1, 0]
    a: {codes: [14], scale: 0.5, zero_point: 10}
    b: {codes: [12], scale: 0.25, zero_point: 0}
    out: {codes: [102, 103], scale: 1, zero_point: 100}
