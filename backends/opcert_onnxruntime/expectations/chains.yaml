# Faults of ONNX Runtime 1.32. Each reason gives a small input that shows the fault without opcert.
version: 1
backend: onnxruntime
expectations:
  - cases: [chain_conv_add_relu/QASYMM8+QSYMM8_PER_CHANNEL]
    verdict: wrong
    when: {cpu_has: [avx2], cpu_lacks: [avx512_vnni, avx_vnni]}
    reason: >-
      Without VNNI, QLinearConv adds pairs of uint8 x int8 products in 16 bits, with saturation, as the
      runtime's quantization guide warns. [255, 255] by [127, 127], scales 1, output scale 512: right 127, seen 64.

  - cases: [chain_add_softmax_mul/QASYMM8]
    verdict: wrong
    reason: >-
      QLinearSoftmax rounds the reciprocal of the output's scale down to a whole number. One element, output
      scale 1 / 200.9: right 201, seen 200.

  - cases: ["chain_dequantize_matmul_quantize/QASYMM8_SIGNED*/*transpose_[ab]=true*"]
    verdict: error
    reason: >-
      The optimizer moves an int8 DequantizeLinear across a Transpose, and then fails to load its own graph.
      [[1, 2], [3, 4]], scale 1, zero point 0: right [[1, 3], [2, 4]], seen a TypeInferenceError.
