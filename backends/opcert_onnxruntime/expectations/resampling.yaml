# Faults of ONNX Runtime 1.32. Each reason gives a small input that shows the fault without opcert.
version: 1
backend: onnxruntime
expectations:
  - cases: [resize/QASYMM8*/*mode=bilinear*]
    verdict: wrong
    reason: >-
      Bilinear Resize truncates 8-bit results towards zero. [0, 1] to width 8, asymmetric, has 0.75 at index 3:
      right 1, seen 0.

  - cases: [roi_align/F*/*stimuli=nan*, roi_align/F*/*stimuli=infinity*]
    verdict: wrong
    inputs: special
    reason: >-
      RoiAlign reads a sample outside the image as the first pixel times zero, however far away that is.
      [[NaN, 2], [3, 4]], box [8, 8, 9, 9], one bin: right 0, seen NaN.
