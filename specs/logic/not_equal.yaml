version: 1
operator: not_equal
summary: Whether a != b, with NumPy broadcasting.
use: comparison
types: {use: all_types}
reference: opcert_reference.operators.logic:not_equal
examples:
  - {types: F32, a: [1, 2, 3, .nan], b: [2], out: [1, 0, 1, 1]}
  - {types: BOOL, a: [[0], [1]], b: [0, 1], out: [[0, 1], [1, 0]]}
  - types: QASYMM8
    a: {codes: [14, 15], scale: 0.5, zero_point: 10}
    b: {codes: [8, 9], scale: 0.25, zero_point: 0}
    out: [0, 1]
