# Faults of LiteRT's reference kernels alone.
version: 1
backend: litert-reference
when: {since: "2.1"}
expectations:
  - cases: [local_response_norm]
    verdict: wrong
    inputs: [ordinary, extreme]
    reason: In reference LOCAL_RESPONSE_NORMALIZATION, the window lacks its last channel.
    see: faults/litert/lrn_window_too_short.py

  - cases: [log_softmax/QASYMM8*/large]
    verdict: wrong
    inputs: ordinary
    reason: In reference 8-bit LOG_SOFTMAX, the fixed-point sum of the powers overflows at 4,096.
    see: faults/litert/log_softmax_sum_overflows.py

  - cases: [reduce_max/F32/*stimuli=infinit*, reduce_min/F32/*stimuli=infinit*]
    verdict: wrong
    inputs: special
    reason: >-
      The reference REDUCE_MAX and REDUCE_MIN start from the last finite float, so a row of infinities gives that.
    see: faults/litert/reduce_max_starts_finite.py
