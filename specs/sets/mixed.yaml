# Axes for the `mixed` groups, which sample many features at once. Kernels are chosen by several things
# together, and a fast path for the usual case goes wrong on one unusual one; so the usual values repeat.
version: 1

mixed_quantization:
  - {for: quantized, quantization: distinct}
  - {for: quantized, quantization: shared}
  - {for: quantized, quantization: same_scale}
  - {for: quantized, quantization: ends}
  - {for: quantized, quantization: narrow}

mixed_activation:
  - {}
  - {}
  - {for: [float, quantized], activation: relu}
  - {for: [float, quantized], activation: relu6}
  - {for: [float, quantized], activation: relu1}

mixed_memory: [{}, {}, {}, {}, {}, {}, {gaps: x}, {gaps: out}, {unaligned: x}]

mixed_values: [{}, {}, {}, {}, {}, {}, {for: float, stimuli: nan, focus: x}, {for: float, stimuli: infinity, focus: x}]

mixed_common:
  rows.memory: {use: mixed_memory}
  rows.values: {use: mixed_values}
  rows.quantization: {use: mixed_quantization}

# For operators whose runtimes keep one quantization from input to output.
mixed_moving:
  rows.memory: {use: mixed_memory}
  rows.values: {use: mixed_values}

mixed_binary:
  sample: 30
  rows.operands:
    - {shape: [67]}
    - {shape: [4, 32]}
    - {shape: [35], gaps: b}
    - {use: broadcast_pairs}
  constant: [none, none, b]
  rows.values:
    - {}
    - {}
    - {stimuli: extremes}
    - {for: float, stimuli: nan}
    - {for: float, stimuli: infinity}
  rows.quantization: {use: mixed_quantization}

mixed_window:
  use: mixed_common
  where: opcert_reference.operators.windows:fits
  sample: 100
  n: [1, 1, 2]
  size: [[1, 1], [2, 2], [3, 3], [1, 9], [3, 10], [7, 1], [5, 5], [7, 7], [6, 9], [8, 8]]
  kernel: [[1, 1], [2, 2], [3, 3], [3, 3], [3, 3], [1, 3], [3, 1], [5, 5]]
  stride: [[1, 1], [1, 1], [1, 1], [2, 2], [2, 2], [1, 2], [3, 2]]
  pads: [[0, 0, 0, 0], [0, 0, 0, 0], [1, 1, 1, 1], [1, 1, 1, 1], [0, 1, 0, 1], [2, 2, 2, 2], [1, 0, 0, 2]]
  ceil: [false, false, false, true]
  layout: all
  c: [1, 2, 3, 3, 4, 8, 9, 16]
  rows.activation: {use: mixed_activation}

mixed_dilation: [[1, 1], [1, 1], [1, 1], [2, 2], [1, 2]]

mixed_weights: [{}, {}, {}, {bias: none}, {constant: none}, {constant: weights}]

mixed_rows:
  use: mixed_common
  sample: 30
  x: [[1, 35], [5, 1], [9, 8], [3, 17, 4], [2, 1, 19], [2, 5, 3, 16], [1, 3, 1, 9]]
  axis: [-1, -1, -2, 0, 1]
