# Faults that LiteRT's reference and optimized kernels share, and that need NaN or infinity.
version: 1
backend: [litert-reference, litert-optimized]
when: {since: "2.1"}
expectations:
  - cases:
      - add/F*/*stimuli=infinity*
      - mul/F*/*stimuli=infinity*
      - linear/F*/*stimuli=infinity*
      - silu/F*/*stimuli=infinity*
      - chain_add_add/F*/*stimuli=infinity*
      - chain_add_softmax_mul/F*/*stimuli=infinity*
      - chain_compare_select/F*/*stimuli=infinity*
      - sub/F32*/*stimuli=infinity*
      - div/F32*/*stimuli=infinity*
      - pow/F32*/*stimuli=infinity*
      - reciprocal/F32*/*stimuli=infinity*
      - softplus/F32*/*stimuli=infinity*
      - "conv[23]d/F32*/*stimuli=infinity*"
      - depthwise_conv2d/F32*/*stimuli=infinity*
      - transpose_conv2d/F32*/*stimuli=infinity*
      - fully_connected/F32*/*stimuli=infinity*
      - gemm/F32*/*stimuli=infinity*
      - attention/F32*/*stimuli=infinity*
      - rotary_embedding/F32*/*stimuli=infinity*
      - "avg_pool[23]d/F32*/*stimuli=infinity*"
      - l2_pool2d/F32*/*stimuli=infinity*
      - max_pool2d/F32*/*stimuli=infinity*
      - batch_norm/F32*/*stimuli=infinity*
      - rms_norm/F32*/*stimuli=infinity*
      - reduce_sum_square/F32*/*stimuli=infinity*
      - chain_conv_relu_add/F32*/*stimuli=infinity*
      - chain_depthwise_add_relu/F32*/*stimuli=infinity*
      - chain_diamond/F32*/*stimuli=infinity*
      - chain_fully_connected_residual/F32*/*stimuli=infinity*
      - chain_max_pool_add/F32*/*stimuli=infinity*
      - div/F32/*stimuli=nan*
      - reciprocal/F32/*stimuli=nan*
      - linear/F16/*stimuli=every_pattern*
      - silu/F16/*stimuli=every_pattern*
    verdict: wrong
    inputs: special
    reason: Without an activation, LiteRT's float kernels still clamp their results to the finite values.
    see: faults/litert/infinity_clamped.py

  - cases: [quantize/*F*-to-*/*stimuli=infinity*, fake_quantize/F*/*stimuli=infinity*, reciprocal/QASYMM8*/pole]
    verdict: wrong
    inputs: special
    reason: QUANTIZE overflows an int32 on infinity, instead of saturating.
    see: faults/litert/quantize_overflows.py

  - cases:
      - maximum/*F*/*stimuli=nan*
      - minimum/*F*/*stimuli=nan*
      - clamp/*F*/*stimuli=nan*
      - clamp/*F16/*stimuli=every_pattern*
      - chain_relu_clamp/F32/*stimuli=nan*
    verdict: wrong
    inputs: special
    reason: In MAXIMUM and MINIMUM, a NaN in the first operand is dropped.
    see: faults/litert/maximum_drops_nan.py

  - cases: [max_pool2d/F32/*stimuli=nan*, chain_max_pool_add/F32/*stimuli=nan*]
    verdict: wrong
    inputs: special
    reason: In MAX_POOL_2D, a NaN is dropped.
    see: faults/litert/max_pool_drops_nan.py

  - cases: [max_pool3d/F32/*stimuli=nan*]
    verdict: wrong
    inputs: special
    reason: In STABLEHLO_REDUCE_WINDOW, a maximum may drop a NaN, which StableHLO says must propagate.
    see: faults/litert/reduce_window_drops_nan.py

  - cases: ["scatter_nd/F*/*reduction=m[ai]*stimuli=nan*"]
    verdict: wrong
    inputs: special
    reason: In STABLEHLO_SCATTER, a maximum or a minimum drops a NaN among the updates.
    see: faults/litert/scatter_drops_nan.py

  - cases: [reduce_max/F32/*nan*, reduce_min/F32/*nan*]
    verdict: wrong
    inputs: special
    reason: LiteRT's REDUCE_MAX and REDUCE_MIN may drop a NaN.
    see: faults/litert/reduce_max_drops_nan.py

  - cases: [arg_max/F32-*/*nan*, arg_min/F32-*/*nan*]
    verdict: wrong
    inputs: special
    reason: In ARG_MAX and ARG_MIN, a NaN does not win.
    see: faults/litert/arg_max_ignores_nan.py

  - cases: [top_k/F*/*nan*]
    verdict: wrong
    inputs: special
    reason: In TOPK_V2, a NaN is not taken as the largest.
    see: faults/litert/top_k_ignores_nan.py
