version: 1
backend: onnxruntime
when: {since: "1.24"}
expectations:
  - cases:
      - conv2d/QASYMM8+QSYMM8_PER_CHANNEL
      - conv3d/QASYMM8+QSYMM8_PER_CHANNEL
      - depthwise_conv2d/QASYMM8+QSYMM8_PER_CHANNEL/*multiplier=[2-9]*
    verdict: wrong
    when: {cpu_has: [avx2], cpu_lacks: [avx512_vnni, avx_vnni]}
    reason: >-
      Without VNNI, QLinearConv adds pairs of uint8 x int8 products in 16 bits, with saturation, as the runtime's
      quantization guide warns.
    see: faults/onnxruntime/uint8_int8_pairs_saturate.py

  - cases: ["conv[23]d/QSYMM16*/magnitudes/constant=auto,stimuli=huge"]
    verdict: wrong
    inputs: extreme
    reason: >-
      The optimizer quantizes a constant bias to int32 where Conv stands between DequantizeLinear and QuantizeLinear,
      and it overflows.
    see: faults/onnxruntime/bias_quantized_overflows.py
