version: 1
operator: reduce_prod
summary: The product over some axes.
semantics: >-
  The product of nothing is one. Factors may be taken in any order, so the result is undefined if the product of any
  of them overflows F32, or the type if that is an integer. Zero times infinity is NaN.
inputs:
  x: {shape: [rows_before, length]}
attributes: {use: reduction_attributes}
types: [{use: summed_types}, {use: quantized}]
reference: opcert_reference.operators.reduction:reduce_prod
accuracy: {rule: own, function: "opcert_reference.operators.reduction:reduce_prod_bound"}
# A long row needs factors of exactly 1 and -1, which other scales have no codes for.
defaults: {rows_before: 3, length: 19, axes: [-1], stimuli: products, quantization: powers}
groups:
  use: reduction_shape_groups
  long:
    - {length: [259, 1024, 3301]}
    - {axes: [[0]], rows_before: [259, 1499], length: 3}
  empty_axis: {length: 0, keep_dims: all}
  specials: {for: float, stimuli: [nan, infinity], rows_before: 9, length: [3, 8, 19], axes: [[0], [1]]}
  magnitudes: {for: float, stimuli: [huge, minute], rows_before: 35, length: 2}
  quantization: {for: quantized, quantization: [distinct, shared, ends, narrow], stimuli: ordinary, rows_before: 67, length: [2, 3]}
  mixed: {use: reduction_mixed, sample: 20, rows.values: [{}], rows.quantization: [{}]}
invalid: {use: reduction_invalid}
examples:
  - {types: F32, x: [[1.5, -2, 4], [0, .inf, 1]], axes: [1], out: [-12, .nan]}
  - {types: S32, x: [[4097], [-4097]], axes: [0], keep_dims: true, out: [[-16785409]]}
  - {types: F32, x: [[], []], axes: [1], out: [1, 1]}
  - {types: QASYMM8, x: {codes: [13, 6], scale: 0.5, zero_point: 10}, axes: [0], out: {codes: 8, scale: 0.25, zero_point: 20}}
