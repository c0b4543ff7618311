# Faults that LiteRT's reference and optimized kernels share, on finite inputs.
version: 1
backend: [litert-reference, litert-optimized]
when: {since: "2.1"}
expectations:
  - cases:
      - quantize/*PER_CHANNEL/*shape=*x0
      - dequantize/*PER_CHANNEL*/*shape=*x0
      - fully_connected/*PER_CHANNEL/*k=0
      - gemm/*PER_CHANNEL/*k=0
      - matmul/*PER_CHANNEL/*k=0
    verdict: crash
    reason: In QUANTIZE and DEQUANTIZE, an empty tensor with a scale for each channel kills the process.
    see: faults/litert/per_channel_empty_crashes.py

  - cases: [fully_connected/*/empty/k=0, gemm/*/empty/k=0, matmul/Q*/empty/k=0]
    verdict: wrong
    inputs: ordinary
    reason: In FULLY_CONNECTED, with an inner size of 0 the bias is left out.
    see: faults/litert/fully_connected_empty_drops_bias.py

  - cases:
      - add/F*/*stimuli=extremes*
      - mul/F*/*stimuli=extremes*
      - linear/F*/*stimuli=extremes*
      - sub/F32/*stimuli=extremes*
      - div/F32/*stimuli=extremes*
      - pow/F32/*stimuli=extremes*
      - reciprocal/F32/*stimuli=extremes*
      - linear/F*/every_value
      - reciprocal/F32/every_value
      - pow/F32/shortcuts
    verdict: wrong
    inputs: extreme
    reason: Without an activation, LiteRT's float kernels still clamp their results to the finite values.
    see: faults/litert/infinity_clamped.py

  - cases:
      - quantize/F32-*/*stimuli=extremes*
      - quantize/F32-*/*stimuli=every_value*
      - quantize/BF16-*/*stimuli=extremes*
      - quantize/BF16-*/*stimuli=every_value*
      - fake_quantize/F32/*stimuli=extremes*
      - fake_quantize/F32/*stimuli=every_value*
      - quantize/F*-to-QSYMM*/*quantization=tiny*
    verdict: wrong
    inputs: extreme
    reason: QUANTIZE overflows an int32 on a float of 2^31 steps or more, instead of saturating.
    see: faults/litert/quantize_overflows.py

  - cases:
      - "avg_pool[23]d/QSYMM16*/*quantization=tiny*"
      - l2_pool2d/QSYMM16*/*quantization=tiny*
      - conv3d/QSYMM16*/*quantization=tiny*
      - sin/QSYMM16*/*quantization=tiny*
      - cos/QSYMM16*/*quantization=tiny*
      - elu/QSYMM16*/*quantization=tiny*
      - hard_sigmoid/QSYMM16*/*quantization=tiny*
      - hard_swish/QSYMM16*/*quantization=tiny*
      - linear/QSYMM16*/*quantization=tiny*
      - neg/QSYMM16*/*quantization=tiny*
      - pow/QSYMM16*/*quantization=tiny*
      - reciprocal/QSYMM16*/*quantization=tiny*
      - sigmoid/QSYMM16*/*quantization=tiny*
      - silu/QSYMM16*/*quantization=tiny*
      - softplus/QSYMM16*/*quantization=tiny*
      - square/QSYMM16*/*quantization=tiny*
      - squared_difference/QSYMM16*/*quantization=tiny*
      - tanh/QSYMM16*/*quantization=tiny*
      - sqrt/QSYMM16*/*quantization=tiny*
    verdict: wrong
    inputs: extreme
    reason: >-
      The QUANTIZE after a dequantized operator, and the like step in SQRT, overflow an int32 instead of saturating.
    see: faults/litert/quantize_overflows.py

  - cases: [pow/QASYMM8*/*quantization=ends*]
    verdict: wrong
    inputs: [ordinary, extreme]
    reason: QUANTIZE overflows an int32 on a float of 2^31 steps or more, instead of saturating.
    see: faults/litert/quantize_overflows.py

  - cases:
      - abs/QSYMM16/*quantization=tiny*
      - leaky_relu/QSYMM16/*quantization=tiny*
      - mul/QSYMM16/*quantization=tiny*
      - "max_pool[23]d/QSYMM16/*quantization=tiny*"
      - relu/Q*/*quantization=tiny*
      - clamp/Q*/*quantization=tiny*
      - quantize/Q*-to-QSYMM16/*quantization=tiny*
    verdict: wrong
    inputs: extreme
    reason: >-
      In quantized ABS, RELU, LEAKY_RELU, MUL and QUANTIZE, a large multiplier is applied as a left shift that overflows
      an int32.
    see: faults/litert/large_multiplier_overflows.py

  - cases:
      - conv2d/QSYMM16*/*quantization=tiny*
      - depthwise_conv2d/QSYMM16*/*quantization=tiny*
      - transpose_conv2d/QSYMM16*/*quantization=tiny*
      - fully_connected/QSYMM16*/*quantization=tiny*
      - matmul/QSYMM16*/*quantization=tiny*
    verdict: wrong
    inputs: extreme
    reason: >-
      In int16 convolutions, FULLY_CONNECTED and BATCH_MATMUL, a rescaled sum is cut to an int32 before it saturates.
    see: faults/litert/int16_product_overflows.py

  - cases: [sub/Q*/*quantization=tiny*]
    verdict: wrong
    inputs: extreme
    reason: In SUB, a tiny output scale gives about the zero point.
    see: faults/litert/sub_with_tiny_scale.py

  - cases: [div/Q*]
    verdict: wrong
    inputs: [ordinary, extreme]
    reason: >-
      In quantized DIV, a small quotient is shifted by more than 31 bits, and a huge one by less than 0, which gives any
      code.
    see: faults/litert/div_shifts_out_of_range.py

  - cases: [sqrt/QASYMM8_SIGNED, sqrt/QSYMM16]
    verdict: wrong
    inputs: [ordinary, extreme]
    reason: In quantized SQRT, the result is truncated, not rounded.
    see: faults/litert/sqrt_truncates.py

  - cases: [prelu/QSYMM16]
    verdict: wrong
    inputs: [ordinary, extreme]
    reason: In PRELU, an int16 slope is accepted, and read as int8.
    see: faults/litert/prelu_int16_slope.py

  - cases: [log/QSYMM16, rsqrt/QSYMM16, exp/QSYMM16/*quantization=*, exp/QSYMM16/spans, gelu/QSYMM16/*quantization=*]
    verdict: wrong
    inputs: [ordinary, extreme]
    reason: >-
      In int16 LOG, RSQRT, EXP and GELU, a table of 512 straight pieces is far off where the function bends sharply or
      saturates.
    see: faults/litert/int16_table_too_coarse.py

  - cases: [softmax/QSYMM16]
    verdict: wrong
    inputs: [ordinary, extreme]
    reason: In int16 SOFTMAX, no power is taken as less than exp(-10), so that small ones add up.
    see: faults/litert/int16_softmax_floor.py

  - cases: [not_equal/S16]
    verdict: [memory, wrong]
    reason: For int16, NOT_EQUAL succeeds and writes nothing.
    see: faults/litert/not_equal_int16_unwritten.py

  - cases:
      - equal/QSYMM16
      - not_equal/QSYMM16
      - equal/QASYMM8*/*quantization=*
      - not_equal/QASYMM8*/*quantization=*
      - greater/QASYMM8*/*quantization=*
      - greater_equal/QASYMM8*/*quantization=*
      - less/QASYMM8*/*quantization=*
      - less_equal/QASYMM8*/*quantization=*
    verdict: wrong
    inputs: [ordinary, extreme]
    reason: In quantized comparisons, operands are rounded to multiples of 1/256 before they are compared.
    see: faults/litert/comparison_loses_small_scales.py

  - cases:
      - equal/QASYMM8*/spans
      - not_equal/QASYMM8*/spans
      - greater/QASYMM8*/spans
      - greater_equal/QASYMM8*/spans
      - less/QASYMM8*/spans
      - less_equal/QASYMM8*/spans
    verdict: wrong
    inputs: [ordinary, extreme]
    reason: In quantized comparisons, with a scale above 1 all operands compare as equal.
    see: faults/litert/comparison_of_large_scales.py

  - cases: [greater/QSYMM16, greater_equal/QSYMM16, less/QSYMM16, less_equal/QSYMM16]
    verdict: wrong
    inputs: [ordinary, extreme]
    when: {since: "2.1.2"}
    reason: The int16 comparisons that order their operands compare the codes, whatever the scales.
    see: faults/litert/int16_order_ignores_scales.py

  - cases: [reduce_sum/QSYMM16/long, reduce_mean/QSYMM16/long, avg_pool2d/QSYMM16/accumulator/*kernel=257x257*]
    verdict: wrong
    inputs: extreme
    reason: In int16 SUM, MEAN and AVERAGE_POOL_2D, more than 65,536 large codes overflow the int32 sum.
    see: faults/litert/int16_sum_overflows.py

  - cases: [reduce_sum/Q*/empty_axis, reduce_prod/Q*/empty_axis]
    verdict: [memory, wrong]
    reason: In quantized SUM and REDUCE_PROD, over an empty axis the output is left unwritten.
    see: faults/litert/quantized_empty_axis_unwritten.py

  - cases: [reduce_prod/QASYMM8_SIGNED, reduce_prod/QSYMM16]
    verdict: wrong
    inputs: [ordinary, extreme]
    reason: In quantized REDUCE_PROD, each partial product is rounded to a whole code, so a small one is lost.
    see: faults/litert/quantized_product_coarse.py

  - cases: [reduce_max/F32/empty_axis, reduce_min/F32/empty_axis]
    verdict: wrong
    inputs: ordinary
    reason: REDUCE_MAX and REDUCE_MIN start from the last finite float, not from infinity.
    see: faults/litert/reduce_max_starts_finite.py

  - cases: [resize/QASYMM8_SIGNED/*mode=bilinear*, resize/QSYMM16/*mode=bilinear*]
    verdict: wrong
    inputs: [ordinary, extreme]
    reason: >-
      In int8 and int16 RESIZE_BILINEAR, the ratio of the sizes is rounded to 10 fraction bits, and its error grows
      along the row.
    see: faults/litert/bilinear_coarse.py

  - cases: [range/S32/limits]
    verdict: wrong
    inputs: ordinary
    reason: In RANGE, the distance from the start to the limit overflows an int32.
    see: faults/litert/range_count_overflows.py

  - cases: [floor_div/F32/*stimuli=nan*, floor_div/F32/*stimuli=infinity*]
    verdict: error
    reason: In FLOOR_DIV, a float divisor of zero is an error.
    see: faults/litert/floor_div_by_zero_fails.py
