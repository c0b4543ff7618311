# Attributes and groups of the operators that reduce, scan or search some axes of x.
version: 1

# Runtimes sum narrower integers only as quantized codes, or into a wider type.
summed_types: [{use: floats}, S64, S32]

reduction_attributes:
  axes: {summary: The axes to reduce; negative ones count from the end., type: ints}
  keep_dims: {summary: Keeps each reduced axis with size 1., type: bool, default: false}

reduction_mixed:
  use: mixed_common
  sample: 40
  x: [[1, 7, 35], [3, 17, 4], [2, 1, 19], [2, 5, 3, 16], [1, 3, 1, 9], [1, 7, 7, 8]]
  axes: [[-1], [0], [1], [-2], [1, 2], [0, -1], [-3, -2], [2, 0, 1]]
  keep_dims: all

reduced_axes: [[0], [1], [2], [3], [-4], [-2], [0, 1], [1, 2], [2, 3], [0, 2], [3, 0], [1, -1], [0, -2], [-4, 2], [0, 1, 3], [0, 1, 2, 3]]
pooled_axes: {x: [[1, 7, 7, 17], [3, 1, 1, 2], [2, 2, 3, 2, 3]], axes: [[1, 2]]}
# Kernels take several rows of an outer axis in each pass.
outer_lengths: [2, 7, 8, 9, 15, 33]

reduction_shape_groups:
  # In three stimuli on 23 rows, a value that stands out visits each of 67 lanes.
  tails: {rows_before: 23, length: {use: lengths}}
  outer_tails:
    - {axes: [[0]], rows_before: 5, length: {use: around_widths}}
    - {axes: [[0]], rows_before: {use: outer_lengths}, length: 11}
  axes:
    - {x: [[2, 3, 4, 5]], axes: {use: reduced_axes}}
    - {x: [[2, 3, 4, 5]], axes: [[0], [3], [1, 2], [3, 0], [0, 1, 2, 3]], keep_dims: true}
    - {use: pooled_axes}
  # Long enough to be cut into parts that are reduced apart, of which the last is short.
  parts: {axes: [[0]], rows_before: 523, length: 19}
  empty: {rows_before: 0}
  large: {rows: [{rows_before: 65537, length: 2}, {rows_before: 1, length: 65537}]}
  strides: {rows: [{gaps: x}, {gaps: out, keep_dims: true}, {unaligned: x}, {unaligned: out}]}

# For the operators that sum.
reduction_groups:
  use: reduction_shape_groups
  tails: {rows_before: 2, length: {use: lengths}}
  axes:
    - {x: [[2, 3, 4, 5]], axes: {use: reduced_axes}, keep_dims: all}
    - {use: pooled_axes}
  long:
    - {rows_before: 3, length: [259, 1024, 1499, 4099], stimuli: [sums, one_sign, long_sums]}
    - {axes: [[0]], rows_before: [259, 1499], length: 3, stimuli: [sums, one_sign]}
    - {for: QSYMM16, rows_before: 1, length: 131075, stimuli: one_sign}
  specials: {for: float, stimuli: [nan, infinity], rows_before: 9, length: [1, 3, 8, 19, 67], axes: [[0], [1]]}
  magnitudes: {for: float, stimuli: [huge, minute], axes: [[0], [1]]}
  mixed: {use: reduction_mixed}

summed_quantization: {for: quantized, quantization: [shared, powers, ends, narrow], rows_before: 67, length: [2, 7]}

reduction_invalid:
  - {why: axis out of range, valid: {axes: [1]}, change: {axes: [2]}}
  - {why: axis named twice, valid: {axes: [1]}, change: {axes: [1, -1]}}
  - {why: output that keeps the axis unasked, valid: {axes: [1]}, change: {out: [3, 1]}}

searched_values:
  - {}
  - {}
  - {except: bool, stimuli: ties}
  - {except: bool, stimuli: ties}
  - {for: float, stimuli: lone_nan}
  - {for: float, stimuli: infinite_rows}

searched_specials: {for: float, stimuli: [lone_nan, infinite_rows], rows_before: 35, length: [3, 8, 16, 19, 67]}

# For reduce_max and reduce_min.
extremum_groups:
  use: reduction_shape_groups
  long:
    - {length: [259, 1031, 3301]}
    - {axes: [[0]], rows_before: [259, 1031], length: 3}
  empty_axis: {length: 0, keep_dims: all}
  ties: {except: bool, stimuli: ties, rows_before: 19, length: [3, 35], axes: [[0], [1]]}
  specials:
    - {use: searched_specials, axes: [[0], [1]]}
    - {for: float, stimuli: [nan, infinity], rows_before: 9, length: 19, axes: [[0], [1]]}
    - {for: float, stimuli: lone_nan, length: 3301}
    - {for: float, stimuli: lone_nan, rows_before: 35, length: {use: lengths}, tier: full}
  quantization: {for: quantized, quantization: [distinct, same_scale, ends, narrow], stimuli: ordinary, rows_before: 67, length: 3}
  mixed: {use: reduction_mixed, sample: 20, rows.values: {use: searched_values}, rows.quantization: [{}]}

searched_rows: {where: "opcert_reference.operators.selection:long_enough", rows_before: 23}

# For the operators that give indices. Every length is tried with S32 ones, and with both for F32.
search_groups:
  tails:
    - {use: searched_rows, for: [F32-*, "*-to-S32"], length: {use: lengths}}
    - {use: searched_rows, except: [F32-*, "*-to-S32"], length: {use: around_widths}}
    - {use: searched_rows, except: [F32-*, "*-to-S32"], length: {use: lengths}, rows_before: 35, tier: full}
  outer_tails:
    - {axis: 0, zip: {rows_before: [2, 7, 8, 9, 15, 33, 5, 5], length: [33, 3, 9, 15, 16, 17, 4, 65]}}
  axes: {use: each_axis}
  empty: {rows_before: 0}

search_mixed:
  use: mixed_rows
  sample: 20
  rows.values: {use: searched_values}
  rows.quantization: [{}]

arg_attributes:
  axis: {summary: The axis that is searched., type: int, default: -1}
  keep_dims: {summary: Keeps that axis with size 1., type: bool, default: false}
  last: {summary: "Gives the last of tied elements, not the first.", type: bool, default: false}

arg_types:
  - {x: {use: all_types}, out: [S32, S64]}

# An index past 2^16 on an outer axis, and ties that lie in the shares of different threads.
large_searches:
  rows:
    - {rows_before: 65539, length: 2, axis: 0}
    - {rows_before: 2, length: 65539, stimuli: ties}
    - {rows_before: 2, length: 65539, stimuli: ties, last: true}

arg_groups:
  use: search_groups
  ties:
    - {except: bool, stimuli: ties, last: all, rows_before: 35, length: [3, 8, 19, 67, 259]}
    - {except: bool, stimuli: ties, last: all, rows_before: [5, 259], axis: 0}
    - {for: bool, stimuli: ordinary, last: all, rows_before: 19, length: [3, 35], axis: [0, 1]}
  long:
    - {length: [259, 3301], last: all}
    - {axis: 0, rows_before: 3301, length: 3}
    - {except: bool, stimuli: ties, length: 2477, rows_before: 4, last: all}
  large:
    - {rows: [{rows_before: 65537, length: 2}, {rows_before: 2, length: 65539}]}
    - {for: [F32-to-S64, QASYMM8-to-S32], use: large_searches}
    - {except: [F32-to-S64, QASYMM8-to-S32, bool], use: large_searches, tier: full}
  strides: {rows: [{gaps: x}, {gaps: out, keep_dims: true}, {unaligned: x}, {unaligned: out}]}
  specials:
    - {use: searched_specials, length: [3, 16, 67], last: all}
    - {use: searched_specials, length: 19, axis: 0}
  mixed: {use: search_mixed, keep_dims: all, last: all, x: [[2, 35], [9, 8], [3, 17, 4], [2, 3, 19], [2, 5, 3, 16]]}

arg_invalid:
  - {why: axis out of range, valid: {}, change: {axis: 2}}
  - {why: axis without elements, valid: {}, change: {x: [3, 0]}}
  - {why: indices that are not integers, for: F32-to-S32, valid: {}, change: {types: {out: F32}}}
