version: 1
backend: openvino
when: {since: "2026.0"}
expectations:
  - cases: [chain_softmax_from_parts/*total.keep_dims=false*]
    verdict: wrong
    reason: exp(x) over its sum becomes a Softmax even if the sum drops its axis, and so broadcasts along another.
    see: faults/openvino/softmax_fusion_ignores_keep_dims.py

  - cases: [l2_norm/*epsilon=*]
    verdict: wrong
    reason: NormalizeL2 adds epsilon to the sum in the mode that takes the larger of the two.
    see: faults/openvino/l2_norm_adds_epsilon.py

  - cases: ["local_response_norm/*bias=[0-9].*"]
    verdict: wrong
    reason: LRN's bias is cut to a whole number.
    see: faults/openvino/lrn_truncates_bias.py

  - cases: [l2_norm/F16]
    verdict: wrong
    inputs: extreme
    when: {cpu_has: avx512_fp16}
    reason: Where the CPU has F16, the sum of squares is held in it, and overflows.
    see: faults/openvino/l2_norm_overflows_f16.py

  - cases: [group_norm/BF16/*size=scalar]
    verdict: error
    when: {cpu_has: avx512_bf16}
    reason: Where the CPU has BF16, GroupNormalization of rank 2 does not compile in it.
    see: faults/openvino/group_norm_of_matrix_fails.py

  - cases: [group_norm/F16/*size=scalar]
    verdict: error
    when: {cpu_has: avx512_fp16}
    reason: Where the CPU has F16, GroupNormalization of rank 2 does not compile in it.
    see: faults/openvino/group_norm_of_matrix_fails.py
