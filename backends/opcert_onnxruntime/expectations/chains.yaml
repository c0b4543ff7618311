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
