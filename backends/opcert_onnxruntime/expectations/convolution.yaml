# Faults of ONNX Runtime 1.32. Each reason gives a small input that shows the fault without opcert.
version: 1
backend: onnxruntime
expectations:
  - cases:
      - conv2d/QASYMM8+QSYMM8_PER_CHANNEL
      - conv3d/QASYMM8+QSYMM8_PER_CHANNEL
      - depthwise_conv2d/QASYMM8+QSYMM8_PER_CHANNEL/*multiplier=[2-9]*
    verdict: wrong
    when: {cpu_has: [avx2], cpu_lacks: [avx512_vnni, avx_vnni]}
    reason: >-
      Without VNNI, QLinearConv adds pairs of uint8 x int8 products in 16 bits, with saturation, as the
      runtime's quantization guide warns. [255, 255] by [127, 127], scales 1, output scale 512: right 127, seen 64.

  - cases: ["conv[23]d/QSYMM16*/magnitudes/constant=auto,stimuli=huge"]
    verdict: wrong
    inputs: extreme
    reason: >-
      The optimizer quantizes a constant bias to int32 where Conv stands between DequantizeLinear and QuantizeLinear,
      and it overflows. x 0, bias 2^32, scales 1, output scale 2^20: right 4096, seen -2048.
