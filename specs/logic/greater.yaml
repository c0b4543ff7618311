version: 1
operator: greater
summary: Whether a > b, with NumPy broadcasting.
semantics: Quantized operands compare as real values. A comparison with NaN is false. True is stored as 1.
inputs: [a, b]
output: {type: BOOL}
types: {use: number_types}
reference: opcert_reference.operators.logic:greater
accuracy: comparison
defaults: {stimuli: close, quantization: powers}
groups:
  use: binary_groups
  quantization: {use: quantization_styles, quantization: [distinct, shared, precise, ends]}
invalid: {use: binary_invalid}
examples:
  - {types: F32, a: [1, 2, 3, .nan], b: [2], out: [0, 0, 1, 0]}
  - types: QASYMM8
    a: {codes: [14, 15], scale: 0.5, zero_point: 10}
    b: {codes: [8, 9], scale: 0.25, zero_point: 0}
    out: [0, 1]
