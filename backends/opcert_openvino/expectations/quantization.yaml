version: 1
backend: openvino
when: {since: "2026.0"}
expectations:
  - cases: [
      "conv[23]d/QASYMM8+QSYMM8_PER_CHANNEL", "conv[23]d/QASYMM8_SIGNED*", fully_connected/QASYMM8+QSYMM8_PER_CHANNEL,
      fully_connected/QASYMM8_SIGNED*, gemm/QASYMM8+QSYMM8_PER_CHANNEL, gemm/QASYMM8_SIGNED*,
      matmul/QASYMM8+QSYMM8_PER_CHANNEL, matmul/QASYMM8_SIGNED*,
    ]
    verdict: wrong
    when: {cpu_has: avx2, cpu_lacks: [avx512_vnni, avx_vnni]}
    reason: Without VNNI, pairs of uint8 x int8 products saturate at 16 bits.
    see: faults/openvino/uint8_int8_pairs_saturate.py

  - cases: [clamp/QASYMM8*, chain_relu_clamp/QASYMM8]
    verdict: wrong
    reason: A clamp's bounds are rounded to the input's codes.
    see: faults/openvino/quantized_clamp_rounds_bounds.py

  - cases: [chain_add_quantize_dequantize/F32-to-QSYMM16-to-F32]
    verdict: wrong
    reason: Quantizing to 16 bits and dequantizing is removed.
    see: faults/openvino/fake_quantize_16_bits_stripped.py

  - cases: [space_to_batch/QASYMM8*/*pads=*]
    verdict: wrong
    reason: The padding is code 0 and not the zero point.
    see: faults/openvino/space_to_batch_pads_with_code_zero.py

  - cases: ["avg_pool[23]d/QASYMM8*/*count_padding=true*"]
    verdict: wrong
    reason: Counted padding is code 0 and not the zero point.
    see: faults/openvino/avg_pool_pads_with_code_zero.py
