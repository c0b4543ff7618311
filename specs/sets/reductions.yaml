# Attributes and groups of the operators that reduce some axes of x.
version: 1

reduction_attributes:
  axes: {summary: The axes to reduce; negative ones count from the end., type: ints}
  keep_dims: {summary: Keeps each reduced axis with size 1., type: bool, default: false}

reduction_groups:
  tails: {rows_before: 2, length: {use: lengths}}
  outer_tails: {axes: [[0]], rows_before: 5, length: {use: around_widths}}
  axes:
    - x: [[2, 3, 4, 5]]
      axes: [[0], [1], [2], [3], [-4], [-2], [0, 1], [1, 2], [2, 3], [0, 2], [3, 0], [1, -1], [0, -2], [-4, 2], [0, 1, 3], [0, 1, 2, 3]]
      keep_dims: all
    - {x: [[1, 7, 7, 17], [3, 1, 1, 2], [2, 2, 3, 2, 3]], axes: [[1, 2]]}
  long:
    - {rows_before: 3, length: [259, 1024, 1499, 4099], stimuli: [sums, one_sign, long_sums]}
    - {axes: [[0]], rows_before: [259, 1499], length: 3, stimuli: [sums, one_sign]}
  empty: {rows_before: 0}
  large: {rows: [{rows_before: 65537, length: 2}, {rows_before: 1, length: 65537}]}
  strides: {rows: [{gaps: x}, {gaps: out, keep_dims: true}, {unaligned: x}, {unaligned: out}]}
  specials: {for: float, stimuli: [nan, infinity], rows_before: 9, length: [1, 3, 8, 19, 67], axes: [[0], [1]]}
  magnitudes: {for: float, stimuli: [huge, minute], axes: [[0], [1]]}
  mixed:
    use: mixed_common
    sample: 40
    x: [[1, 7, 35], [3, 17, 4], [2, 1, 19], [2, 5, 3, 16], [1, 3, 1, 9], [1, 7, 7, 8]]
    axes: [[-1], [0], [1], [-2], [1, 2], [0, -1], [-3, -2], [2, 0, 1]]
    keep_dims: all

reduction_invalid:
  - {why: axis out of range, valid: {axes: [1]}, change: {axes: [2]}}
  - {why: axis named twice, valid: {axes: [1]}, change: {axes: [1, -1]}}
