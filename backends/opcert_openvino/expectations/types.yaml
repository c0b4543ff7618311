version: 1
backend: openvino
when: {since: "2026.0"}
expectations:
  - cases: [
      add/S64, sub/S64, mul/S64, div/S64, floor_div/S64, pow/S64, maximum/S64, minimum/S64, relu/S64, clamp/S64,
      abs/S64, neg/S64, sign/S64, square/S64, bitwise_*/S64, select/S64, equal/S64, not_equal/S64, greater/S64,
      greater_equal/S64, less/S64, less_equal/S64, matmul/S64, "max_pool[23]d/S64", reduce_*/S64, cumsum/S64,
      constant/S64, fill/S64, range/S64, batch_to_space/S64, broadcast_to/S64, channel_shuffle/S64, concat/S64,
      copy/S64, depth_to_space/S64, pad/S64, reshape/S64, reverse/S64, slice/S64, space_to_*/S64, split/S64, stack/S64,
      tile/S64, transpose/S64, unstack/S64, gather/S64*, gather_nd/S64*, scatter_nd/S64*, "arg_m??/S64*", top_k/S64*,
      cast/S64-to-BOOL, cast/F32-to-S64,
    ]
    verdict: wrong
    inputs: [ordinary, extreme]
    reason: int64 tensors are computed as int32, so larger values are lost.
    see: faults/openvino/int64_in_32_bits.py

  - cases: [
      div/S32, floor_div/S32, pow/S32, relu/S32, matmul/S32, "max_pool[23]d/S32", resize/S32, reduce_*/S32,
      space_to_depth/S32, chain_reduce_sum_sub_abs/S32, pad/S32/*value=*, matmul_integer/*stimuli=one_sign*,
      chain_matmul_mul_cast/S32-to-F32,
    ]
    verdict: wrong
    inputs: [ordinary, extreme]
    reason: int32 is computed in F32, so a result keeps only 24 bits.
    see: faults/openvino/int32_in_f32.py

  - cases: [
      cast/S32-to-BF16, cast/*-to-BF16/*constant=x*, leaky_relu/BF16/*constant=x*, reciprocal/BF16/*constant=x*,
      sqrt/BF16/*constant=x*, square/BF16/*constant=x*, add/BF16/*constant=all*, sub/BF16/*constant=all*,
      mul/BF16/*constant=all*, div/BF16/*constant=all*, prelu/BF16/*constant=all*, "conv[23]d/BF16/*constant=all*",
      depthwise_conv2d/BF16/*constant=all*, transpose_conv2d/BF16/*constant=all*, fully_connected/BF16/*constant=all*,
      gemm/BF16/*constant=all*, matmul/BF16/*constant=all*, reduce_sum*/BF16/*constant=all*,
      reduce_prod/BF16/*constant=all*, range/BF16, scatter_nd/BF16/*reduction=add*, scatter_nd/BF16/*reduction=mul*,
    ]
    verdict: wrong
    reason: A value is rounded up to BF16 only if that makes its last bit even.
    see: faults/openvino/bf16_rounded_wrongly.py

  - cases: [
      add/BF16, sub/BF16, mul/BF16, div/BF16, floor_div/BF16, prelu/BF16, squared_difference/BF16, square/BF16,
      sqrt/BF16, reciprocal/BF16, clamp/BF16, leaky_relu/BF16, linear/BF16, "conv[23]d/BF16", depthwise_conv2d/BF16,
      transpose_conv2d/BF16, fully_connected/BF16, gemm/BF16, matmul/BF16, cumsum/BF16, reduce_prod/BF16,
      reduce_sum*/BF16, chain_add_add/BF16, chain_conv_*/BF16, chain_depthwise_add_relu/BF16,
      chain_matmul_add_gelu/BF16, chain_max_pool_add/BF16, chain_mul_add/BF16, chain_sigmoid_gate/BF16, cast/*-to-BF16,
    ]
    verdict: wrong
    when: {cpu_lacks: avx512_bf16}
    reason: A value is rounded up to BF16 only if that makes its last bit even.
    see: faults/openvino/bf16_rounded_wrongly.py

  - cases: [constant/F32]
    verdict: wrong
    inputs: extreme
    reason: Subnormal F32 values in a constant become zero.
    see: faults/openvino/constants_lose_subnormals.py

  - cases: [cast/S32-to-BOOL]
    verdict: wrong
    inputs: extreme
    reason: The least int32 is converted to false.
    see: faults/openvino/least_int32_cast_to_false.py

  - cases: [equal/S32, not_equal/S32, greater/S32, greater_equal/S32, less/S32, less_equal/S32]
    verdict: wrong
    inputs: [ordinary, extreme]
    when: {before: "2026.5.1"}
    reason: int32 operands of a comparison are rounded to F32 first.
    see: faults/openvino/int32_compared_in_f32.py
