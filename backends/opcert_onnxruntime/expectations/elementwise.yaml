version: 1
backend: onnxruntime
when: {since: "1.24"}
expectations:
  - cases: [add/QASYMM8*/*quantization=tiny*]
    verdict: wrong
    reason: QLinearAdd loses the output's zero point to F32 rounding where the output's scale is tiny.
    see: faults/onnxruntime/quantized_add_loses_zero_point.py

  - cases: [pow/S64]
    verdict: wrong
    reason: Pow computes 64-bit integers in double precision.
    see: faults/onnxruntime/pow_int64_in_double.py

  - cases: [minimum/S64, maximum/S64, clamp/S64, sign/S64, reduce_min/S64, reduce_max/S64]
    verdict: wrong
    when: {before: "1.32"}
    reason: The vector comparison of int64 takes the low half as signed.
    see: faults/onnxruntime/int64_compare_low_half_signed.py
