version: 1
backend: onnxruntime
when: {since: "1.24"}
expectations:
  - cases: [chain_conv_add_relu/QASYMM8+QSYMM8_PER_CHANNEL]
    verdict: wrong
    when: {cpu_has: [avx2], cpu_lacks: [avx512_vnni, avx_vnni]}
    reason: >-
      Without VNNI, QLinearConv adds pairs of uint8 x int8 products in 16 bits, with saturation, as the runtime's
      quantization guide warns.
    see: faults/onnxruntime/uint8_int8_pairs_saturate.py

  - cases: [chain_add_softmax_mul/QASYMM8]
    verdict: wrong
    reason: QLinearSoftmax rounds the reciprocal of the output's scale down to a whole number.
    see: faults/onnxruntime/quantized_softmax_floors_scale.py

  - cases: ["chain_dequantize_matmul_quantize/QASYMM8_SIGNED*/*transpose_[ab]=true*"]
    verdict: error
    when: {since: "1.27"}
    reason: The optimizer moves an int8 DequantizeLinear across a Transpose, and then fails to load its own graph.
    see: faults/onnxruntime/dequantize_transpose_fails_to_load.py

  - cases: ["chain_pad_max_pool*/F*/channels_first"]
    verdict: wrong
    when: {since: "1.25", before: "1.32"}
    reason: A Pad of zeros is folded into the MaxPool behind it, which ignores padding.
    see: faults/onnxruntime/zero_pad_folded_into_max_pool.py
