# Faults of ONNX Runtime 1.32. Each reason gives a small input that shows the fault without opcert.
version: 1
backend: onnxruntime
expectations:
  - cases: ["avg_pool[23]d/QASYMM8*/*ceil=true,count_padding=true*"]
    verdict: wrong
    reason: >-
      QLinearAveragePool counts the overhang from ceil in the divisor, which AveragePool does not. [10, 20, 30, 40],
      kernel 3, stride 2, pad 1, ceil, padding counted: right [10, 30, 20], seen [10, 30, 13].

  - cases: ["max_pool[23]d/F*/*stimuli=nan*", chain_max_pool_add/F*/*stimuli=nan*]
    verdict: wrong
    inputs: special
    reason: >-
      MaxPool keeps or drops a NaN according to its place in the window. [NaN, 1, 1, NaN], kernel 2, stride 2:
      right [NaN, NaN], seen [1, NaN].

  - cases: ["max_pool[23]d/F32/*stimuli=infinity*"]
    verdict: wrong
    inputs: special
    reason: >-
      MaxPool starts from the lowest finite value. [-inf, -inf], kernel 2: right -inf, seen -3.4028235e38.

  - cases: ["avg_pool[23]d/QSYMM16/accumulator/*stimuli=one_sign"]
    verdict: wrong
    inputs: extreme
    reason: >-
      There is no 16-bit kernel, and AveragePool's running sum of dequantized codes in F32 drifts by more than half a
      step. A window of 1,024 codes of 32765, scales 1: right 32765, seen 32764.
