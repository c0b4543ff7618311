version: 1
backend: onnxruntime
when: {since: "1.24"}
expectations:
  - cases: [softmax/QASYMM8*/*quantization=*]
    verdict: wrong
    reason: QLinearSoftmax rounds the reciprocal of the output's scale down to a whole number.
    see: faults/onnxruntime/quantized_softmax_floors_scale.py

  - cases: [local_response_norm/F*/*stimuli=nan*, local_response_norm/F*/*stimuli=infinity*]
    verdict: wrong
    inputs: special
    reason: LRN slides one sum across the channels, so a NaN or an infinity spoils every later channel.
    see: faults/onnxruntime/lrn_spreads_nan.py

  - cases: [group_norm/F32/shifted, group_norm/*/large/*groups=65537*]
    verdict: wrong
    reason: >-
      GroupNormalization has no kernel, and its definition takes the mean of squares less the square of the mean.
    see: faults/onnxruntime/group_norm_one_pass.py

  - cases: [group_norm/*/empty]
    verdict: error
    reason: GroupNormalization cannot reshape an empty batch.
    see: faults/onnxruntime/group_norm_empty_batch.py

  - cases: ["softmax/QASYMM8*/*length=1,*", "softmax/QASYMM8*/*length=1"]
    verdict: wrong
    when: {before: "1.32"}
    reason: QLinearSoftmax gives 0 for a row of one element.
    see: faults/onnxruntime/quantized_softmax_of_one.py
