version: 1
backend: openvino
when: {since: "2026.0"}
expectations:
  - cases: ["conv[23]d/QASYMM8/*quantization=ends*", depthwise_conv2d/QASYMM8/*quantization=ends*]
    verdict: error
    reason: A convolution with uint8 weights and no zero point for them does not compile beside an input that has one.
    see: faults/openvino/uint8_weights_fail.py

  - cases: ["conv[23]d/QASYMM8*/*constant=all*", depthwise_conv2d/QASYMM8*/*constant=all*]
    verdict: error
    reason: A quantized convolution with a bias does not compile if all its operands are constants.
    see: faults/openvino/constant_quantized_convolution_fails.py

  - cases: [conv2d/QSYMM16*/*kernel=1x1*pads=*, conv2d/QSYMM16*/*kernel=1x1*stride=*]
    verdict: wrong
    when: {since: "2026.4"}
    reason: A 1 x 1 convolution in NHWC with dequantized weights becomes a MatMul, without its strides and pads.
    see: faults/openvino/pointwise_convolution_loses_stride.py

  - cases: [conv2d/Q*/*kernel=1x1*pads=*stride=*]
    verdict: wrong
    reason: A 1 x 1 convolution's stride is moved in front of its padding.
    see: faults/openvino/stride_moved_before_padding.py

  - cases:
      - transpose_conv2d/QASYMM8*+QSYMM8_PER_CHANNEL/*quantization=ends*
      - transpose_conv2d/QASYMM8_SIGNED+QSYMM8_PER_CHANNEL/*quantization=powers*
    verdict: wrong
    reason: >-
      Requantizing behind a strided transposed convolution of codes without a zero point may use the first channel's
      scale and bias.
    see: faults/openvino/transposed_convolution_takes_first_channel.py

  - cases: [transpose_conv2d/QASYMM8/*quantization=ends*, transpose_conv2d/QASYMM8_SIGNED]
    verdict: wrong
    reason: Where the input has no zero point, a transposed convolution subtracts that of the weights in 8 bits.
    see: faults/openvino/transposed_weights_wrap.py

  - cases: [
      "conv2d/QASYMM8*/mixed/*dilation=1x2*kernel=5x5*size=8x8,stride=1x2",
      "conv2d/QASYMM8*/mixed/*size=?x1,stride=?x2", "conv2d/BF16/mixed/*dilation=1x2*kernel=5x5*size=8x8,stride=1x2",
      "conv2d/BF16/mixed/*size=?x1,stride=?x2", conv3d/QASYMM8*/crossed/*dilation=1x1x2*stride=1x2x3,
      "conv3d/QASYMM8*/mixed/*size=4x5x1,stride=?x?x2", "conv3d/QASYMM8*/mixed/*kernel=?x?x3*size=4x4x4,stride=?x?x2",
      conv3d/BF16/crossed/*dilation=1x1x2*stride=1x2x3, "conv3d/BF16/mixed/*size=4x5x1,stride=?x?x2",
      "conv3d/BF16/mixed/*kernel=?x?x3*size=4x4x4,stride=?x?x2",
    ]
    verdict: wrong
    when: {cpu_has: amx_int8}
    reason: With AMX, an output that is one column wide under a stride has wrong rows.
    see: faults/openvino/amx_convolution_of_one_column.py

  - cases: [conv3d/QASYMM8*/*pads=1x1x*size=1x*, conv3d/BF16/*pads=1x1x*size=1x*]
    verdict: wrong
    when: {cpu_has: amx_int8}
    reason: With AMX, a 3-D input that is one plane deep loses that plane behind padding.
    see: faults/openvino/amx_convolution_of_one_plane.py
