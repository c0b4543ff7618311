version: 1
backend: openvino
when: {since: "2026.0"}
expectations:
  - cases: ["*/S64*"]
    verdict: wrong
    reason: int64 tensors are computed as int32.
    see: faults/openvino/int64_in_32_bits.py

  - cases: [
      div/S32, floor_div/S32, pow/S32, relu/S32, clamp/S32, matmul/S32, "max_pool[23]d/S32", resize/S32, reduce_*/S32,
      chain_reduce_sum_sub_abs/S32, matmul_integer/*/accumulator, chain_matmul_mul_cast/S32-to-F32,
    ]
    verdict: wrong
    inputs: [ordinary, extreme]
    reason: int32 is computed in F32, so a result keeps only 24 bits.
    see: faults/openvino/int32_in_f32.py

  - cases: ["add/[SU]8", "sub/[SU]8", "mul/[SU]8", "square/[SU]8", abs/S8, neg/S8]
    verdict: wrong
    reason: 8-bit arithmetic saturates.
    see: faults/openvino/bytes_saturate.py

  - cases: ["*/BF16", cast/*-to-BF16]
    verdict: wrong
    when: {cpu_lacks: avx512_bf16}
    reason: A value is rounded up to BF16 only if that makes its last bit even.
    see: faults/openvino/bf16_rounded_wrongly.py

  - cases: [constant/F32]
    verdict: wrong
    inputs: extreme
    reason: Subnormal F32 values in a constant become zero.
    see: faults/openvino/constants_lose_subnormals.py

  - cases: [cast/*F*-to-BOOL]
    verdict: wrong
    inputs: special
    reason: NaN is converted to false.
    see: faults/openvino/cast_nan_to_false.py
