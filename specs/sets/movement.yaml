# Groups of the operators that move the elements of x, at the spec's default shapes.
version: 1

moving_groups:
  strides: {rows: [{gaps: x}, {gaps: out}, {unaligned: x}, {unaligned: out}]}
  constant: {constant: all}
  limits: {stimuli: extremes, rows: [{}, {for: [float, S64], gaps: x}]}
  specials: {for: float, stimuli: [nan, infinity]}

# Two rows, which end a vector loop in each way.
two_row_tails: [[2, 1], [2, 2], [2, 3], [2, 4], [2, 5], [2, 7], [2, 8], [2, 9], [2, 15], [2, 16], [2, 17], [2, 31], [2, 33], [2, 65]]

# Indices are S32. They are S64 beside a few types only, since the two seldom share any code.
indexed_types: [{use: all_types}, {x: [F32, S64, QASYMM8_SIGNED], indices: S64}]

negative_indices: {summary: "Indices may be negative, and then count from the end.", type: bool, default: false}

block_order: {summary: How the channels are packed., values: [dcr, crd], default: dcr}

# For the operators that read no element of x.
measuring_groups:
  ranks: {shape: [[], [7], [5, 1], [2, 3, 7], [1, 5, 1, 9], [2, 4, 3, 1, 5], [2, 3, 1, 6, 4, 5]]}
  empty: {shape: [[0, 3], [2, 0, 5]]}
  constant: {constant: x}
  strides: {rows: [{gaps: x}, {unaligned: out}]}
  mixed: {sample: 3, shape: [[1], [4, 1, 9], [1, 7, 7, 8]], rows: [{}, {constant: x}, {gaps: x}]}
