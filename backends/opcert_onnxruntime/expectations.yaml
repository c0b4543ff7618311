# Faults of ONNX Runtime 1.32. Each reason gives a small input that shows the fault without opcert.
version: 1
backend: onnxruntime
expectations:
  - cases:
      - conv2d/QASYMM8+QSYMM8_PER_CHANNEL
      - depthwise_conv2d/QASYMM8+QSYMM8_PER_CHANNEL/*multiplier=[2-9]*
      - fully_connected/QASYMM8+QSYMM8_PER_CHANNEL
    verdict: wrong
    when: {cpu_has: [avx2], cpu_lacks: [avx512_vnni, avx_vnni]}
    reason: >-
      Without VNNI, QLinearConv and QGemm add pairs of uint8 x int8 products in 16 bits, with saturation, as the
      runtime's quantization guide warns. [255, 255] by [127, 127], scales 1, output scale 512: right 127, seen 64.

  - cases: [fully_connected/QASYMM8*/empty/k=0]
    verdict: memory
    reason: >-
      QGemm leaves its output unwritten where the inner size is 0. x and weights of shape [1, 0], bias [7],
      scales 1: right 7, seen whatever the buffer held.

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

  - cases: [resize/QASYMM8*/*mode=bilinear*]
    verdict: wrong
    reason: >-
      Bilinear Resize truncates 8-bit results towards zero. [0, 1] to width 8, asymmetric, has 0.75 at index 3:
      right 1, seen 0.

  - cases: [softmax/QASYMM8*/*quantization=*]
    verdict: wrong
    reason: >-
      QLinearSoftmax rounds the reciprocal of the output's scale down to a whole number. One element, output
      scale 1 / 200.9: right 201, seen 200.

  - cases: [add/QASYMM8*/*quantization=tiny*]
    verdict: wrong
    reason: >-
      QLinearAdd loses the output's zero point to F32 rounding where the output's scale is tiny. Codes 128 + 128,
      zero points 128, scales 1, output scale 2^-21 and zero point 100: right 100, seen 96.
