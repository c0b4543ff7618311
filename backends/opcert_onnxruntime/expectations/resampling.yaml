# Faults of ONNX Runtime 1.32. Each reason gives a small input that shows the fault without opcert.
version: 1
backend: onnxruntime
expectations:
  - cases: [resize/QASYMM8*/*mode=bilinear*]
    verdict: wrong
    reason: >-
      Bilinear Resize truncates 8-bit results towards zero. [0, 1] to width 8, asymmetric, has 0.75 at index 3:
      right 1, seen 0.
