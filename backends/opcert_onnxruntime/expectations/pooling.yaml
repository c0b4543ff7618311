# Faults of ONNX Runtime 1.32. Each reason gives a small input that shows the fault without opcert.
version: 1
backend: onnxruntime
expectations:
  - cases: ["avg_pool2d/QASYMM8*/*ceil=true,count_padding=true*"]
    verdict: wrong
    reason: >-
      QLinearAveragePool counts the overhang from ceil in the divisor, which AveragePool does not. [10, 20, 30, 40],
      kernel 3, stride 2, pad 1, ceil, padding counted: right [10, 30, 20], seen [10, 30, 13].

  - cases: [max_pool2d/F*/*stimuli=nan*, chain_max_pool_add/F*/*stimuli=nan*]
    verdict: wrong
    inputs: special
    reason: >-
      MaxPool keeps or drops a NaN according to its place in the window. [NaN, 1, 1, NaN], kernel 2, stride 2:
      right [NaN, NaN], seen [1, NaN].

  - cases: [max_pool2d/F32/*stimuli=infinity*]
    verdict: wrong
    inputs: special
    reason: >-
      MaxPool starts from the lowest finite value. [-inf, -inf], kernel 2: right -inf, seen -3.4028235e38.
