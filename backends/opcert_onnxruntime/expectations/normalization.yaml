# Faults of ONNX Runtime 1.32. Each reason gives a small input that shows the fault without opcert.
version: 1
backend: onnxruntime
expectations:
  - cases: [softmax/QASYMM8*/*quantization=*]
    verdict: wrong
    reason: >-
      QLinearSoftmax rounds the reciprocal of the output's scale down to a whole number. One element, output
      scale 1 / 200.9: right 201, seen 200.

  - cases: [local_response_norm/F*/*stimuli=nan*, local_response_norm/F*/*stimuli=infinity*]
    verdict: wrong
    inputs: special
    reason: >-
      LRN slides one sum across the channels, so a NaN or an infinity spoils every later channel. [NaN, 1, 1], size 1,
      alpha, beta and bias 1: right [NaN, 0.5, 0.5], seen [NaN, NaN, NaN].

  - cases: [group_norm/F32/shifted, group_norm/*/large/*groups=65537*]
    verdict: wrong
    reason: >-
      GroupNormalization has no kernel, and its definition takes the mean of squares less the square of the mean.
      [10000, 10001] as one group: right [-1, 1], seen [-158.1, 158.1].

  - cases: [group_norm/*/empty]
    verdict: error
    reason: >-
      GroupNormalization cannot reshape an empty batch. x of shape [0, 1, 2], one group: right an empty result, seen an
      error from Reshape.
