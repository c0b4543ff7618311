# Types and attributes that specs share.
version: 1

floats: [F32, F16, BF16]
integers: [S64, S32, S16, S8, U8]
quantized: [QASYMM8, QASYMM8_SIGNED, QSYMM16]
real_types: [{use: floats}, {use: quantized}]
number_types: [{use: floats}, {use: integers}, {use: quantized}]
all_types: [{use: number_types}, BOOL]
arithmetic_types: [{use: number_types}, {a: U8, b: U8, out: S16}, {a: U8, b: S16, out: S16}]
weighted_types:
  - {use: floats}
  - QASYMM8
  - QASYMM8_SIGNED
  - {x: [QASYMM8_SIGNED, QSYMM16], weights: QSYMM8}
  - {x: {use: quantized}, weights: QSYMM8_PER_CHANNEL}

activation:
  summary: A clamp to [0, inf], [0, 6] or [-1, 1], applied before the result is rounded.
  values: [none, relu, relu6, relu1]
  default: none
overflow:
  summary: What happens to an integer result out of range. Quantized results always saturate, and S64 ones can only wrap.
  values: [wrap, saturate]
  default: wrap
layout:
  summary: The order of the axes of every input and output of rank 4.
  values: [NHWC, NCHW]
  default: NHWC
layout3d:
  summary: The order of the axes of every input and output of rank 5.
  values: [NDHWC, NCDHW]
  default: NDHWC
