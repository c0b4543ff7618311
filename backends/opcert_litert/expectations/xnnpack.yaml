# Faults of XNNPACK and its delegate on finite inputs.
version: 1
backend: litert-xnnpack
when: {since: "2.1"}
expectations:
  - cases: [avg_pool2d/*/empty/*n=0, max_pool2d/*/empty/*n=0, depth_to_space/*/empty/*n=0, space_to_depth/*/empty/*n=0]
    verdict: [wrong, error]
    reason: >-
      In XNNPACK's pools, DEPTH_TO_SPACE and SPACE_TO_DEPTH, with an empty batch the output gets sizes that differ from
      run to run, and may be too large to load.
    see: faults/litert/xnnpack_empty_batch_shape.py

  - cases:
      - matmul/*/empty
      - matmul/*/broadcast/*_batch=0*
      - matmul/*/broadcast/*k=0
      - gemm/F*/factors/*k=0
      - attention/F*/empty
    verdict: error
    reason: The XNNPACK delegate takes an empty BATCH_MATMUL, and then the model does not load.
    see: faults/litert/xnnpack_empty_matmul.py

  - cases:
      - conv2d/QASYMM8*/*quantization=tiny*
      - depthwise_conv2d/QASYMM8*/*quantization=tiny*
      - transpose_conv2d/QASYMM8*/*quantization=tiny*
      - fully_connected/QASYMM8*/*quantization=tiny*
    verdict: error
    reason: >-
      The XNNPACK delegate takes a quantized product with a multiplier of 256 or more, and then the model does not load.
    see: faults/litert/xnnpack_large_multiplier.py

  - cases: [dequantize/*8_*-to-F32/constant, dequantize/QSYMM8-to-F32/constant]
    verdict: error
    reason: In XNNPACK's DEQUANTIZE, a dequantized int8 constant that is an output of the model fails to run.
    see: faults/litert/xnnpack_dequantize_constant.py

  - cases: [quantize/F16-to-QASYMM8_SIGNED/*quantization=tiny*]
    verdict: wrong
    inputs: extreme
    reason: >-
      XNNPACK's QUANTIZE from float16 turns zero into an extreme code if the scale's reciprocal is beyond float16.
    see: faults/litert/xnnpack_half_quantize_tiny_scale.py
    when: {since: "2.1.3"}

  - cases:
      - sin/F32/*stimuli=extremes*
      - sin/F32/*stimuli=every_value*
      - cos/F32/*stimuli=extremes*
      - cos/F32/*stimuli=every_value*
    verdict: wrong
    inputs: extreme
    reason: In XNNPACK's SIN and COS, a large argument gives a result far outside [-1, 1].
    see: faults/litert/xnnpack_sin_of_large.py

  - cases: [log/F32/*stimuli=extremes*, log/F32/*stimuli=every_value*]
    verdict: wrong
    inputs: extreme
    reason: In XNNPACK's LOG, the largest floats give 88.38 with AVX2, and infinity with AVX-512.
    see: faults/litert/xnnpack_log_of_largest.py
    when: {since: "2.1.6"}

  - cases:
      - sqrt/F32/*stimuli=extremes*
      - sqrt/F32/*stimuli=every_value*
      - rsqrt/F32/*stimuli=extremes*
      - rsqrt/F32/*stimuli=every_value*
    verdict: wrong
    inputs: extreme
    reason: In XNNPACK's SQRT and RSQRT, the largest floats give a result that is 1.5 times too large.
    see: faults/litert/xnnpack_sqrt_of_large.py

  - cases: [rsqrt/F32/*stimuli=extremes*, rsqrt/F32/*stimuli=every_value*]
    verdict: wrong
    inputs: extreme
    reason: In XNNPACK's RSQRT, zero and subnormals give NaN.
    see: faults/litert/xnnpack_rsqrt_of_zero.py

  - cases:
      - sigmoid/F32/*stimuli=extremes*
      - sigmoid/F32/*stimuli=every_value*
      - silu/F32/*stimuli=extremes*
      - silu/F32/*stimuli=every_value*
    verdict: wrong
    inputs: extreme
    reason: In XNNPACK's LOGISTIC, with AVX-512, a huge argument gives NaN.
    see: faults/litert/xnnpack_sigmoid_of_large.py
    when: {cpu_has: avx512f}

  - cases: [sqrt/F16]
    verdict: wrong
    reason: In XNNPACK's SQRT, a float16 result is not correctly rounded.
    see: faults/litert/xnnpack_half_sqrt_misrounded.py

  - cases: [exp/F16/*stimuli=extremes*, exp/F16/*stimuli=every_value*]
    verdict: wrong
    inputs: extreme
    reason: In XNNPACK's EXP, a float16 result never falls below 2^-15.
    see: faults/litert/xnnpack_half_exp_floor.py
    when: {since: "2.1.6", cpu_lacks: avx512_fp16}

  - cases: [chain_softmax_from_parts/F16]
    verdict: wrong
    inputs: ordinary
    reason: In XNNPACK's EXP, a float16 result never falls below 2^-15.
    see: faults/litert/xnnpack_half_exp_floor.py
    when: {since: "2.1.6", cpu_lacks: avx512_fp16}

  - cases: [gelu/F16/*approximate=true*]
    verdict: wrong
    inputs: extreme
    reason: The tanh form of XNNPACK's float16 GELU grows with a negative argument instead of vanishing.
    see: faults/litert/xnnpack_half_gelu_of_negative.py
    when: {since: "2.1.6", cpu_lacks: avx512_fp16}

  - cases:
      - sin/F16/*stimuli=extremes*
      - sin/F16/*stimuli=every_value*
      - cos/F16/*stimuli=extremes*
      - cos/F16/*stimuli=every_value*
    verdict: wrong
    inputs: extreme
    reason: In XNNPACK's SIN and COS, with AVX-512 FP16, a float16 argument above about 800 is reduced wrongly.
    see: faults/litert/xnnpack_half_sin_of_large.py
    when: {since: "2.1.6", cpu_has: avx512_fp16}

  - cases: [log/F16/*stimuli=extremes*, log/F16/*stimuli=every_value*]
    verdict: wrong
    inputs: extreme
    reason: In XNNPACK's LOG, with AVX-512 FP16, float16 subnormals and the largest values are far off.
    see: faults/litert/xnnpack_half_log_at_ends.py
    when: {since: "2.1.6", cpu_has: avx512_fp16}
