version: 1
backend: onnxruntime
when: {since: "1.24"}
expectations:
  - cases: ["avg_pool[23]d/QASYMM8*/*ceil=true,count_padding=true*"]
    verdict: wrong
    reason: QLinearAveragePool counts the overhang from ceil in the divisor, which AveragePool does not.
    see: faults/onnxruntime/quantized_pool_counts_overhang.py

  - cases: ["max_pool[23]d/F*/*stimuli=nan*", chain_max_pool_add/F*/*stimuli=nan*]
    verdict: wrong
    inputs: special
    reason: MaxPool keeps or drops a NaN according to its place in the window.
    see: faults/onnxruntime/max_pool_drops_nan.py

  - cases: ["max_pool[23]d/F32/*stimuli=infinity*"]
    verdict: wrong
    inputs: special
    reason: MaxPool starts from the lowest finite value.
    see: faults/onnxruntime/max_pool_of_minus_infinity.py

  - cases: ["avg_pool[23]d/QSYMM16/accumulator/*stimuli=one_sign"]
    verdict: wrong
    inputs: extreme
    reason: >-
      There is no 16-bit kernel, and AveragePool's running sum of dequantized codes in F32 drifts by more than half a
      step.
    see: faults/onnxruntime/long_int16_sum_drifts.py
