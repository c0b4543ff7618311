version: 1
operator: max_unpool2d
summary: Puts each element of x at the place that its index names, and real zero everywhere else.
semantics: >-
  The attributes are those of the max pool that is undone, and the output's size is (size - 1) * stride + kernel -
  both pads + output_padding, which must be below the stride. In either layout an index is row * the output's width +
  column, within the element's own image and channel. An index outside its element's window is undefined, and so are
  two equal indices in one image and channel.
inputs:
  x: {shape: [n, size, c]}
  indices: {shape: [n, size, c], type: S32}
attributes:
  kernel: {use: kernel}
  use: spreading_attributes
types: [{use: floats}, QASYMM8, QASYMM8_SIGNED, {x: F32, indices: S64}]
reference: opcert_reference.operators.unpooling:max_unpool2d
domain: opcert_reference.operators.unpooling:max_unpool2d_domain
accuracy: moved
defaults: {n: 1, size: [3, 4], c: 3, kernel: [2, 2], stride: [2, 2], quantization: shared}
groups:
  use: moving_groups
  geometry:
    - {use: spreading_height_grid, where: "opcert_reference.operators.unpooling:has_places", layout: all, sample: 25}
    - {use: spreading_width_grid, where: "opcert_reference.operators.unpooling:has_places", layout: all, sample: 25}
  every_geometry:
    - {use: spreading_height_grid, where: "opcert_reference.operators.unpooling:has_places", tier: full}
    - {use: spreading_width_grid, where: "opcert_reference.operators.unpooling:has_places", tier: full}
  channel_tails: {c: {use: around_widths}, size: [[2, 2]]}
  width_tails: {use: spreading_width_tails}
  # Runtimes disagree on whether an index counts images and channels. Some windows leave rows and columns untouched.
  planes:
    n: 3
    layout: all
    rows:
      - {}
      - {output_padding: [1, 0]}
      - {kernel: [3, 3], pads: [1, 1, 1, 0], output_padding: [0, 1]}
      - {kernel: [1, 2], stride: [2, 3], output_padding: [1, 2]}
      - {kernel: [3, 4], stride: [1, 2]}
  # An index counts elements, whatever lies between the output's rows.
  strides: {rows: [{gaps: x}, {gaps: indices}, {gaps: out}, {unaligned: x}, {unaligned: indices}, {unaligned: out}], layout: all}
  constant: {constant: [indices, all]}
  empty: {n: 0, layout: all}
  large:
    rows:
      - {size: [1, 1], kernel: [1, 2], c: 65537}
      - {size: [129, 131], c: 1, n: 2, layout: NCHW}
  mixed:
    use: [mixed_spreading, mixed_moving]
    where: opcert_reference.operators.unpooling:has_places
    sample: 30
    constant: [none, none, indices]
invalid:
  - {use: spreading_invalid}
  - {why: indices of another shape, valid: {}, change: {indices: [1, 4, 3, 3]}}
  - {why: indices that are not integers, for: F32, valid: {}, change: {types: {indices: F32}}}
examples:
  - types: F32
    x: [[[[5, -6], [7, 8]]]]
    indices: [[[[4, 1], [3, 6]]]]
    kernel: [2, 2]
    stride: [2, 2]
    out: [[[[0, 0], [0, -6], [0, 0], [7, 0]], [[5, 0], [0, 0], [0, 8], [0, 0]]]]
  - types: QASYMM8
    x: {codes: [[[[3, 200]]]], scale: 0.5, zero_point: 9}
    indices: [[[[0, 3]]]]
    layout: NCHW
    kernel: [1, 3]
    stride: [1, 2]
    pads: [0, 0, 1, 0]
    output_padding: [0, 1]
    out: {codes: [[[[3, 9, 9, 200, 9]]]], scale: 0.5, zero_point: 9}
