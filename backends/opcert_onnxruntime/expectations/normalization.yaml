# Faults of ONNX Runtime 1.32. Each reason gives a small input that shows the fault without opcert.
version: 1
backend: onnxruntime
expectations:
  - cases: [softmax/QASYMM8*/*quantization=*]
    verdict: wrong
    reason: >-
      QLinearSoftmax rounds the reciprocal of the output's scale down to a whole number. One element, output
      scale 1 / 200.9: right 201, seen 200.
