version: 1
backend: openvino
when: {since: "2026.0"}
expectations:
  - cases: [
      "conv[23]d/QASYMM8+QSYMM8_PER_CHANNEL", "conv[23]d/QASYMM8_SIGNED*", transpose_conv2d/QASYMM8+QSYMM8_PER_CHANNEL,
      transpose_conv2d/QASYMM8_SIGNED*, fully_connected/QASYMM8+QSYMM8_PER_CHANNEL, fully_connected/QASYMM8_SIGNED*,
      gemm/QASYMM8+QSYMM8_PER_CHANNEL, gemm/QASYMM8_SIGNED*, matmul/QASYMM8+QSYMM8_PER_CHANNEL, matmul/QASYMM8_SIGNED*,
      chain_conv_*/QASYMM8+QSYMM8_PER_CHANNEL, chain_conv_*/QASYMM8_SIGNED*,
      "depthwise_conv2d/QASYMM8+QSYMM8_PER_CHANNEL/*multiplier=[2-9]*",
      "depthwise_conv2d/QASYMM8_SIGNED*/*multiplier=[2-9]*",
      "chain_depthwise_*/QASYMM8+QSYMM8_PER_CHANNEL/*multiplier=[2-9]*",
      "chain_depthwise_*/QASYMM8_SIGNED*/*multiplier=[2-9]*", "depthwise_conv2d/QASYMM8*/*multiplier=1[0-9]*",
      chain_fully_connected_*/QASYMM8_SIGNED*,
    ]
    verdict: wrong
    inputs: [ordinary, extreme]
    when: {cpu_has: avx2, cpu_lacks: [avx512_vnni, avx_vnni]}
    reason: Without VNNI, pairs of uint8 x int8 products saturate at 16 bits.
    see: faults/openvino/uint8_int8_pairs_saturate.py

  - cases:
      - gemm/QASYMM8_SIGNED+QSYMM8_PER_CHANNEL
      - gemm/QASYMM8+QSYMM8_PER_CHANNEL/*quantization=*
      - matmul/QASYMM8_SIGNED+QSYMM8_PER_CHANNEL
      - matmul/QASYMM8+QSYMM8_PER_CHANNEL/*quantization=*
      - fully_connected/QASYMM8*+QSYMM8_PER_CHANNEL/*constant=none*
      - fully_connected/QASYMM8*+QSYMM8_PER_CHANNEL/*constant=bias*
    verdict: wrong
    inputs: [ordinary, extreme]
    reason: With a scale for each column, pairs of 8-bit products in MatMul may saturate at 16 bits even with VNNI.
    see: faults/openvino/matmul_pairs_saturate.py

  - cases: [
      clamp/QASYMM8*, chain_relu_clamp/QASYMM8*, chain_depthwise_clamp_dequantize/QASYMM8*,
      "avg_pool[23]d/QASYMM8*/*activation=relu[16]*", "max_pool[23]d/QASYMM8*/*activation=relu[16]*",
      "chain_*_pool*/QASYMM8*/*activation=relu[16]*", "add/QASYMM8*/*activation=relu[16]*constant=[ab]*",
      "sub/QASYMM8*/*activation=relu[16]*constant=[ab]*", "mul/QASYMM8*/*activation=relu[16]*constant=[ab]*",
      "div/QASYMM8*/*activation=relu[16]*constant=[ab]*",
    ]
    verdict: wrong
    inputs: [ordinary, extreme]
    reason: The bounds of a clamp behind codes are rounded to those codes, although the output's are finer.
    see: faults/openvino/quantized_clamp_rounds_bounds.py

  - cases:
      - "avg_pool[23]d/Q*/*quantization=tiny*"
      - "conv[23]d/Q*/*quantization=tiny*"
      - depthwise_conv2d/Q*/*quantization=tiny*
      - fully_connected/Q*/*quantization=tiny*
      - linear/Q*/*quantization=tiny*
      - quantize/Q*/*quantization=tiny*
    verdict: wrong
    inputs: extreme
    reason: An addend or a zero point is folded into FakeQuantize's limits, which round if the scale is tiny.
    see: faults/openvino/quantize_limits_absorb_offset.py

  - cases: [chain_add_quantize_dequantize/F32-to-QSYMM16-to-F32, chain_add_add/QSYMM16/saturate]
    verdict: wrong
    when: {since: "2026.1"}
    reason: A QSYMM16 temporary is removed, with its rounding and its clamp.
    see: faults/openvino/fake_quantize_16_bits_stripped.py

  - cases: [space_to_batch/QASYMM8*/*pads=*]
    verdict: wrong
    reason: SpaceToBatch pads with code 0 and not with the zero point.
    see: faults/openvino/space_to_batch_pads_with_code_zero.py

  - cases: ["avg_pool[23]d/QASYMM8*/*count_padding=true*", chain_avg_pool_sub_tanh/QASYMM8*/*count_padding=true*]
    verdict: wrong
    reason: AvgPool counts padding as code 0 and not as the zero point.
    see: faults/openvino/avg_pool_pads_with_code_zero.py

  - cases: [pad/QASYMM8*/*value=*]
    verdict: wrong
    reason: Pad cuts the real value of the padding to an integer.
    see: faults/openvino/pad_value_not_quantized.py

  - cases: [pad/QASYMM8*/*value=*]
    verdict: error
    when: {since: "2026.4", before: "2026.5"}
    reason: Pad refuses a real value of padding that is beyond the codes' integer type.
    see: faults/openvino/pad_value_not_quantized.py

  - cases: [quantize/QSYMM16-to-QASYMM8*, chain_requantize_twice/QSYMM16-to-QASYMM8*]
    verdict: error
    reason: int16 codes that are requantized to 8 bits do not compile at some ranks.
    see: faults/openvino/int16_requantize_fails.py

  - cases: [layer_norm/Q*/*offset=none*]
    verdict: wrong
    reason: Constant factors in front of a FakeQuantize are all replaced by the first, if one is negative.
    see: faults/openvino/quantize_takes_first_factor.py

  - cases: ["avg_pool2d/QASYMM8*/*pads=*quantization=*size=?x1*"]
    verdict: wrong
    when: {cpu_lacks: avx512f}
    reason: Without AVX-512, the 8-bit AvgPool for a window that is wider than the input requantizes twice.
    see: faults/openvino/avg_pool_requantizes_twice.py
