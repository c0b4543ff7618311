version: 1
backend: openvino
when: {since: "2026.0"}
expectations:
  - cases: [mul/U8/*overflow=saturate*]
    verdict: wrong
    when: {cpu_lacks: avx512f}
    reason: Without AVX-512, a uint8 product above 32767 gives 0, where smaller ones saturate.
    see: faults/openvino/uint8_product_becomes_zero.py

  - cases: [sub/S8/*overflow=saturate*]
    verdict: wrong
    inputs: extreme
    reason: Subtract negates its second operand in int8 first, so -128 counts as -127.
    see: faults/openvino/int8_subtract_negates_first.py

  - cases: ["hard_sigmoid/*beta=0,*", hard_sigmoid/*beta=0]
    verdict: wrong
    reason: HardSigmoid's beta of 0 is replaced by 0.5.
    see: faults/openvino/hard_sigmoid_zero_beta.py

  - cases: [div/*F16/*constant=b*, floor_div/*F16/*constant=b*, div/F32/*constant=b*stimuli=extremes*]
    verdict: wrong
    reason: Division by a constant becomes a product with its reciprocal, which is rounded to 16 bits or underflows.
    see: faults/openvino/divide_by_reciprocal.py

  - cases: [round/F32/*ties_away=true*]
    verdict: wrong
    inputs: extreme
    reason: Rounding away from zero adds 0.5 in F32, and that sum is rounded.
    see: faults/openvino/round_away_adds_half.py

  - cases: [softplus/F32, softplus/Q*/*quantization=tiny*]
    verdict: wrong
    inputs: [ordinary, extreme]
    reason: For a negative x, SoftPlus's error grows with the magnitude.
    see: faults/openvino/softplus_cancels.py

  - cases: [pow/*F*/*constant=b*rest=-0.5*]
    verdict: wrong
    reason: A constant exponent of -0.5 keeps the sign of -0.
    see: faults/openvino/pow_of_minus_zero.py

  - cases: [floor_div/S8, floor_div/S16, floor_div/S32]
    verdict: wrong
    when: {before: "2026.5"}
    reason: An integer quotient is truncated, although the operation asks for its floor.
    see: faults/openvino/floor_divide_truncates.py

  - cases: ["bitwise_and/[SU]8/*a=*", "bitwise_or/[SU]8/*a=*", "bitwise_xor/[SU]8/*a=*"]
    verdict: wrong
    when: {before: "2026.2"}
    reason: An 8-bit operand that is broadcast along the last axis reaches only some elements.
    see: faults/openvino/bitwise_broadcast_partial.py
