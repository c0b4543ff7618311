version: 1
backend: torch
when: {since: "2.9", device: "* CPU"}
expectations:
  - cases:
      - conv[23]d/QASYMM8
      - conv[23]d/QASYMM8+QSYMM8_PER_CHANNEL
      - depthwise_conv2d/QASYMM8
      - depthwise_conv2d/QASYMM8+QSYMM8_PER_CHANNEL
      - transpose_conv2d/QASYMM8
      - fully_connected/QASYMM8
      - fully_connected/QASYMM8+QSYMM8_PER_CHANNEL
      - gemm/QASYMM8
      - gemm/QASYMM8+QSYMM8_PER_CHANNEL
      - matmul/QASYMM8+QSYMM8_PER_CHANNEL
      - chain_*conv*/QASYMM8
      - chain_conv_add_relu/QASYMM8+QSYMM8_PER_CHANNEL
      - chain_depthwise_*/QASYMM8
      - chain_depthwise_clamp_dequantize/QASYMM8-to-F32
      - chain_fully_connected_residual/QASYMM8
      - chain_fully_connected_leaky_relu_dequantize/QASYMM8-to-F16
    verdict: wrong
    when: {cpu_has: avx2, cpu_lacks: avx512_vnni}
    reason: Without VNNI, quantized convolutions and linear layers add pairs of products in 16 bits, with saturation.
    see: faults/torch/quantized_products_saturate.py

  - cases: [transpose_conv2d/F16, transpose_conv2d/BF16]
    verdict: wrong
    reason: Where oneDNN lacks the type, conv_transpose2d adds overlapping taps in 16 bits.
    see: faults/torch/conv_transpose_in_16_bits.py
