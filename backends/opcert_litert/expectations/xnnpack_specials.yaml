# Faults of XNNPACK that need NaN or infinity.
version: 1
backend: litert-xnnpack
when: {since: "2.1"}
expectations:
  - cases: [avg_pool2d/F*/*stimuli=nan*, avg_pool2d/F*/*stimuli=infinity*]
    verdict: wrong
    inputs: special
    reason: The clamp on the results of XNNPACK's AVERAGE_POOL_2D turns NaN into its lower bound.
    see: faults/litert/xnnpack_clamp_drops_nan.py

  - cases:
      - add/F16/*activation=relu*
      - sub/F16/*activation=relu*
      - mul/F16/*activation=relu*
      - div/F16/*activation=relu*
      - batch_norm/F16/*activation=relu*
      - relu/F16/specials
      - softplus/F16/specials
      - depthwise_conv2d/F16/*stimuli=nan*
      - depthwise_conv2d/F16/*stimuli=infinity*
      - chain_fully_connected_residual/F16/specials
      - chain_depthwise_add_relu/F16/specials
    verdict: wrong
    inputs: special
    reason: The clamp on the results of XNNPACK's float16 kernels turns NaN into its lower bound.
    see: faults/litert/xnnpack_clamp_drops_nan.py

  - cases:
      - conv2d/F16/*stimuli=nan*
      - conv2d/F16/*stimuli=infinity*
      - fully_connected/F16/*stimuli=nan*
      - fully_connected/F16/*stimuli=infinity*
      - matmul/F16/*stimuli=nan*
      - matmul/F16/*stimuli=infinity*
      - gemm/F16/*stimuli=nan*
      - gemm/F16/*stimuli=infinity*
      - attention/F16/*stimuli=nan*
      - attention/F16/*stimuli=infinity*
      - chain_conv_relu_add/F16/*stimuli=nan*
      - chain_conv_relu_add/F16/*stimuli=infinity*
    verdict: wrong
    inputs: special
    reason: The clamp on the results of XNNPACK's float16 kernels turns NaN into its lower bound.
    see: faults/litert/xnnpack_clamp_drops_nan.py
    when: {cpu_lacks: avx512_fp16}

  - cases: [maximum/F*/*stimuli=nan*, minimum/F*/*stimuli=nan*, clamp/F16/specials]
    verdict: wrong
    inputs: special
    reason: In XNNPACK's MAXIMUM and MINIMUM, a NaN in the first operand is dropped.
    see: faults/litert/xnnpack_maximum_drops_nan.py

  - cases: [max_pool2d/F*/*stimuli=nan*, chain_max_pool_add/F*/*stimuli=nan*]
    verdict: wrong
    inputs: special
    reason: In XNNPACK's MAX_POOL_2D, a NaN is dropped, or becomes -infinity.
    see: faults/litert/xnnpack_max_pool_drops_nan.py

  - cases: [reduce_max/F*/*nan*, reduce_min/F*/*nan*]
    verdict: wrong
    inputs: special
    reason: In XNNPACK's REDUCE_MAX and REDUCE_MIN, a NaN may be dropped.
    see: faults/litert/xnnpack_reduce_max_drops_nan.py

  - cases: [depthwise_conv2d/F32/*stimuli=nan*, depthwise_conv2d/F32/*stimuli=infinity*]
    verdict: wrong
    inputs: special
    reason: In XNNPACK's DEPTHWISE_CONV_2D, a NaN or an infinity spoils windows that do not hold it.
    see: faults/litert/xnnpack_depthwise_spreads_nan.py

  - cases: [exp/F*/*stimuli=nan*, exp/F16/*stimuli=every_pattern*]
    verdict: wrong
    inputs: special
    reason: In XNNPACK's EXP, NaN gives a number.
    see: faults/litert/xnnpack_exp_of_nan.py

  - cases: [log/F16/specials]
    verdict: wrong
    inputs: special
    reason: In XNNPACK's LOG, NaN and infinity give a finite number.
    see: faults/litert/xnnpack_log_of_specials.py
    when: {since: "2.1.6"}

  - cases: [log/F32/specials]
    verdict: wrong
    inputs: special
    reason: In XNNPACK's LOG, NaN and infinity give a finite number.
    see: faults/litert/xnnpack_log_of_specials.py
    when: {since: "2.1.6", cpu_lacks: avx512f}

  - cases: [rsqrt/F32/specials]
    verdict: wrong
    inputs: special
    reason: In XNNPACK's RSQRT, zero and subnormals give NaN.
    see: faults/litert/xnnpack_rsqrt_of_zero.py

  - cases: [exp/F16/*stimuli=infinity*]
    verdict: wrong
    inputs: special
    reason: In XNNPACK's EXP, a float16 result never falls below 2^-15.
    see: faults/litert/xnnpack_half_exp_floor.py
    when: {since: "2.1.6", cpu_lacks: avx512_fp16}

  - cases: [gelu/F16/*approximate=true*stimuli=infinity*]
    verdict: wrong
    inputs: special
    reason: The tanh form of XNNPACK's float16 GELU grows with a negative argument instead of vanishing.
    see: faults/litert/xnnpack_half_gelu_of_negative.py
    when: {since: "2.1.6", cpu_lacks: avx512_fp16}

  - cases: [sin/F16/*stimuli=every_pattern*, cos/F16/*stimuli=every_pattern*]
    verdict: wrong
    inputs: special
    reason: In XNNPACK's SIN and COS, with AVX-512 FP16, a float16 argument above about 800 is reduced wrongly.
    see: faults/litert/xnnpack_half_sin_of_large.py
    when: {since: "2.1.6", cpu_has: avx512_fp16}
