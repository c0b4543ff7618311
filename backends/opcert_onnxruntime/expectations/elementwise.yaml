# Faults of ONNX Runtime 1.32. Each reason gives a small input that shows the fault without opcert.
version: 1
backend: onnxruntime
expectations:
  - cases: [add/QASYMM8*/*quantization=tiny*]
    verdict: wrong
    reason: >-
      QLinearAdd loses the output's zero point to F32 rounding where the output's scale is tiny. Codes 128 + 128,
      zero points 128, scales 1, output scale 2^-21 and zero point 100: right 100, seen 96.

  - cases: [pow/S64]
    verdict: wrong
    reason: >-
      Pow computes 64-bit integers in double precision. 483 to the power 7: right 6132392096696902827,
      seen 6132392096696902656.
