version: 1
operator: resize
summary: Resamples the height and the width.
semantics: >-
  Output index i of n reads coordinate i * size / n (asymmetric), (i + 0.5) * size / n - 0.5 (half_pixel) or
  i * (size - 1) / (n - 1) (align_corners, and 0 where n is 1), clamped to the input. There is no antialiasing.
  Integers are resized by nearest alone, since runtimes round a bilinear result in different ways.
inputs:
  x: {shape: [n, size, c]}
attributes:
  to: {summary: The output's height and width., type: ints}
  mode: {summary: How a coordinate is read., values: [nearest, bilinear], default: nearest}
  coordinates: {summary: Where an output element lies., values: [asymmetric, half_pixel, align_corners], default: asymmetric}
  nearest: {summary: How nearest rounds a coordinate., values: [floor, half_up, half_down], default: floor}
  layout: {use: layout}
types: [{use: real_types}, S32, S16, S8, U8]
reference: opcert_reference.operators.resampling:resize
accuracy: {rule: own, function: "opcert_reference.operators.resampling:resize_bound"}
defaults: {n: 1, size: [4, 5], c: 3, to: [7, 3], quantization: shared}
groups:
  # The two axes carry different pairs of sizes.
  coordinates:
    c: 2
    coordinates: all
    zip:
      size: [[1, 3], [4, 1], [2, 4], [8, 3], [20, 6], [5, 9], [3, 5], [7, 10], [12, 19], [16, 2], [6, 13], [17, 11]]
      to: [[4, 1], [1, 5], [4, 8], [4, 12], [6, 20], [9, 5], [9, 3], [7, 15], [8, 20], [4, 3], [14, 7], [5, 18]]
    rows: [{mode: bilinear, except: integer}, {nearest: floor}, {nearest: half_up}, {nearest: half_down}]
  channel_tails: {rows: {use: resize_modes}, c: {use: around_widths}}
  layouts: {rows: {use: resize_modes}, coordinates: all, layout: all, n: 2, to: [[8, 10], [5, 19]]}
  flat: {except: integer, stimuli: flat, mode: bilinear, coordinates: all, to: [[11, 13]]}
  strides: {rows.mode: {use: resize_modes}, rows: [{gaps: x}, {gaps: out}, {unaligned: x}, {unaligned: out}]}
  empty: {n: 0, rows: {use: resize_modes}}
  large: {rows.mode: {use: resize_modes}, rows: [{size: [1, 32769], to: [1, 65538], c: 1}, {size: [1, 2], to: [1, 1], c: 65537}]}
  # Neighbouring indices, and weights next to 1, that F32 cannot tell apart.
  beyond_f32: {tier: full, for: F32, mode: bilinear, coordinates: align_corners, c: 1, size: [[1, 2]], to: [[1, 33554435]]}
  specials: {for: float, stimuli: [nan, infinity], mode: all, coordinates: all}
  quantization: {for: quantized, quantization: [distinct, ends], mode: all, coordinates: half_pixel}
  mixed:
    use: mixed_moving
    sample: 100
    n: [1, 2]
    c: [1, 3, 4, 8]
    size: [[1, 1], [2, 2], [4, 4], [3, 5], [1, 6], [8, 4]]
    to: [[1, 1], [2, 2], [4, 4], [8, 8], [6, 10], [9, 15], [5, 1], [3, 7]]
    coordinates: all
    layout: all
    rows.mode:
      - {mode: bilinear, except: integer}
      - {mode: bilinear, except: integer}
      - {nearest: floor}
      - {nearest: half_up}
      - {nearest: half_down}
  magnitudes: {for: float, stimuli: [huge, minute], mode: all}
invalid:
  - {why: output of another size, valid: {}, change: {to: [7, 4]}}
examples:
  - {types: F32, x: [[[[0, 4]]]], layout: NCHW, to: [1, 4], mode: bilinear, coordinates: half_pixel, out: [[[[0, 1, 3, 4]]]]}
  - {types: F32, x: [[[[0, 4]]]], layout: NCHW, to: [1, 3], coordinates: align_corners, nearest: half_up, out: [[[[0, 4, 4]]]]}
  - {types: F32, x: [[[[0, 4]]]], layout: NCHW, to: [1, 3], coordinates: align_corners, nearest: half_down, out: [[[[0, 0, 4]]]]}
