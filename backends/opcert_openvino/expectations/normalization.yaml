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
