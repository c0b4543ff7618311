version: 1
backend: openvino
when: {since: "2026.0"}
expectations:
  - cases: [
      relu, clamp, "*/*activation=relu*", chain_conv_relu_add, chain_depthwise_add_relu, chain_fully_connected_residual,
      chain_relu_clamp,
    ]
    verdict: wrong
    inputs: special
    reason: Relu and Clamp turn NaN into the lower bound, in a fused activation too.
    see: faults/openvino/relu_drops_nan.py

  - cases: [maximum, minimum, hard_sigmoid]
    verdict: wrong
    inputs: special
    reason: Maximum and Minimum, of which HardSigmoid is made, drop a NaN in the first operand.
    see: faults/openvino/maximum_drops_nan.py

  - cases: [exp]
    verdict: wrong
    inputs: special
    reason: Exp of NaN is infinity.
    see: faults/openvino/exp_of_nan.py

  - cases: [gelu]
    verdict: wrong
    inputs: special
    when: {cpu_has: avx512f}
    reason: With AVX-512, Gelu of infinity is NaN.
    see: faults/openvino/gelu_of_infinity.py

  - cases: [greater, greater_equal, chain_compare_select]
    verdict: wrong
    inputs: special
    when: {cpu_has: avx512f}
    reason: With AVX-512, NaN is greater than a number.
    see: faults/openvino/greater_true_for_nan.py

  - cases: [cast/F*-to-BOOL]
    verdict: wrong
    inputs: special
    reason: NaN is converted to false.
    see: faults/openvino/cast_nan_to_false.py

  - cases: [softmax, log_softmax, chain_add_softmax_mul]
    verdict: wrong
    inputs: special
    reason: In a softmax, a NaN or an infinity does not reach the row's other elements.
    see: faults/openvino/softmax_keeps_nan_in_place.py

  - cases: ["max_pool[23]d", chain_max_pool_add]
    verdict: wrong
    inputs: special
    reason: MaxPool drops a NaN.
    see: faults/openvino/max_pool_drops_nan.py

  - cases: ["max_pool[23]d/*infinit*"]
    verdict: wrong
    inputs: special
    reason: MaxPool gives a finite value for a window of -infinity.
    see: faults/openvino/max_pool_of_minus_infinity.py

  - cases: [reduce_max, reduce_min]
    verdict: wrong
    inputs: special
    reason: ReduceMax and ReduceMin may drop a NaN.
    see: faults/openvino/reduce_max_drops_nan.py

  - cases: [reduce_max/*infinit*, reduce_min/*infinit*]
    verdict: wrong
    inputs: special
    reason: ReduceMax and ReduceMin of infinities alone give a finite value.
    see: faults/openvino/reduce_max_of_minus_infinity.py

  - cases: [top_k, arg_max, arg_min]
    verdict: wrong
    inputs: special
    reason: TopK does not order NaN, so it may lose to a number.
    see: faults/openvino/top_k_skips_nan.py

  - cases: [scatter_nd/*reduction=max*, scatter_nd/*reduction=min*]
    verdict: wrong
    inputs: special
    reason: ScatterNDUpdate's max and min drop a NaN.
    see: faults/openvino/scatter_drops_nan.py

  - cases: [roi_align]
    verdict: wrong
    inputs: special
    reason: ROIAlign takes the first pixel times zero for a sample outside the image.
    see: faults/openvino/roi_align_reads_first_pixel.py

  - cases: ["conv[23]d/BF16", depthwise_conv2d/BF16, transpose_conv2d/BF16]
    verdict: wrong
    inputs: special
    when: {cpu_has: avx512_bf16}
    reason: The BF16 kernel fills an odd number of channels with the next pixel's first, times zero.
    see: faults/openvino/bf16_convolution_reads_next_pixel.py
