# Groups of the operators that work along one axis of x.
version: 1

row_groups:
  tails: {rows_before: 2, length: {use: lengths}}
  long: {rows_before: 2, length: [1031, 4099], stimuli: [ordinary, peaked]}
  spikes: {for: float, stimuli: spikes, focus: x, rows_before: 9, length: [3, 19, 67]}
  empty: {rows_before: 0}
  large: {rows: [{rows_before: 65537, length: 2}, {rows_before: 1, length: 65537}]}
  strides: {rows: [{gaps: x}, {gaps: out}, {unaligned: x}, {unaligned: out}]}
  in_place: {alias: x, length: [3, 19, 67]}
  specials: {for: float, stimuli: [nan, infinity], focus: x, rows_before: 9, length: [1, 3, 8, 19, 67]}

each_axis:
  - {x: [[3, 4, 5, 9]], axis: [0, 1, 2, 3, -2, -4]}
  - {x: [[7], [7, 17], [7, 1]], axis: 0}

# Too long to hold in registers, so x is read again while the result overwrites it.
long_in_place: {alias: x, axis: 0, rows_before: 259, length: 11}

softmax_groups:
  use: row_groups
  axes: {use: each_axis}
  long_in_place: {use: long_in_place}
  beta: {beta: [0.25, 0.7, 2]}
  attribute_tables: {for: quantized, quantization: pinned_inputs, beta: [0.7, 2]}
  shifted: {for: float, stimuli: shifted, rows_before: 9, length: [3, 19, 67]}
  quantization: {for: quantized, quantization: [distinct, ends], length: 7, rows_before: 9}
  mixed: {use: mixed_rows, beta: [1, 1, 0.7]}
  masked: {for: float, stimuli: masked, rows_before: 6, length: [3, 19, 67]}
