version: 1
backend: torch
when: {since: "2.9"}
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
    when: {device: "* CPU", cpu_has: avx2, cpu_lacks: avx512_vnni}
    reason: Without VNNI, quantized convolutions and linear layers add pairs of products in 16 bits, with saturation.
    see: faults/torch/quantized_products_saturate.py

  - cases:
      - depthwise_conv2d/QASYMM8
      - depthwise_conv2d/QASYMM8+QSYMM8_PER_CHANNEL
      - chain_depthwise_*/QASYMM8
      - chain_depthwise_clamp_dequantize/QASYMM8-to-F32
    verdict: wrong
    when: {device: "* CPU", cpu_has: avx512_vnni}
    reason: FBGEMM's 3x3 depthwise kernel adds pairs of products in 16 bits, with saturation, even with VNNI.
    see: faults/torch/quantized_depthwise_saturates.py

  - cases: [transpose_conv2d/QASYMM8]
    verdict: wrong
    when: {device: "* CPU", cpu_has: avx512_vnni}
    reason: Weights that happen to be symmetric go to oneDNN, which reads them in the wrong order.
    see: faults/torch/quantized_conv_transpose_mixes_weights.py

  - &narrow_taps
    cases: [transpose_conv2d/*F16/*dilation=*output_padding=*]
    verdict: wrong
    reason: Where neither oneDNN nor cuDNN takes the case, conv_transpose2d rounds each tap's sum to 16 bits.
    see: faults/torch/conv_transpose_in_16_bits.py

  - {<<: *narrow_taps, cases: [transpose_conv2d/F16], when: {device: "* CPU", cpu_lacks: avx512_fp16}}
  - {<<: *narrow_taps, cases: [transpose_conv2d/BF16], when: {device: "* CPU", cpu_lacks: avx512f}}

  - cases:
      - conv2d/BF16/mixed/*kernel=2x2,size=3x3,stride=1x2
      - conv2d/QASYMM8*/mixed/*size=7x1,stride=1x2
      - conv3d/BF16/crossed/*dilation=1x1x2,*kernel=3x3x3,*size=7x5x6,stride=1x2x3
      - conv3d/QASYMM8*/crossed/*dilation=1x1x2,*kernel=3x3x3,*size=7x5x6,stride=1x2x3
    verdict: wrong
    when: {device: "* CPU", cpu_has: avx512_bf16}
    reason: With AVX-512 BF16, an output one column wide with a stride across is wrong after its first row.
    see: faults/torch/avx512_conv_one_column.py

  - cases: [conv3d/BF16/*pads=1x1x*size=1x*, conv3d/QASYMM8*/*pads=1x1x*size=1x*]
    verdict: wrong
    when: {device: "* CPU", cpu_has: amx_bf16}
    reason: With AMX, an input one plane deep with padding in depth is read wrongly.
    see: faults/torch/amx_conv3d_one_plane.py

  - cases: [conv2d/BF16, transpose_conv2d/BF16, "depthwise_conv2d/BF16/*multiplier=[2-9]*"]
    verdict: wrong
    inputs: special
    when: {device: "* CPU", cpu_has: avx512_bf16}
    reason: With AVX-512 BF16, a NaN or an infinity in BF16 spoils windows that do not hold it.
    see: faults/torch/avx512_conv_spreads_nan.py

  - cases: [conv2d/F32/*groups=*, conv2d/*F16/*groups=*, transpose_conv2d/F16/*groups=*]
    verdict: wrong
    inputs: special
    when: {device: CUDA *}
    reason: In some cuDNN kernels a NaN or an infinity spoils other groups.
    see: faults/torch/cuda_conv_spreads_nan_across_groups.py

  - cases: [conv2d/F16/*stimuli=infinity*, chain_conv_*/F16/*stimuli=infinity*]
    verdict: wrong
    inputs: special
    when: {device: CUDA *}
    reason: Some cuDNN kernels for F16 and channels last give 0 where the sum is -infinity.
    see: faults/torch/cuda_conv_drops_minus_infinity.py
