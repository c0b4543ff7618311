version: 1
backend: openvino
when: {since: "2026.0"}
expectations:
  - cases: [maximum, minimum]
    verdict: wrong
    inputs: special
    reason: A NaN in the first operand is dropped.
    see: faults/openvino/maximum_drops_nan.py

  - cases: [relu, clamp]
    verdict: wrong
    inputs: special
    reason: NaN becomes the lower bound, in a fused activation too.
    see: faults/openvino/relu_drops_nan.py

  - cases: [exp]
    verdict: wrong
    inputs: special
    reason: NaN gives infinity.
    see: faults/openvino/exp_of_nan.py

  - cases: [softmax, log_softmax]
    verdict: wrong
    inputs: special
    reason: A NaN or an infinity does not reach the row's other elements.
    see: faults/openvino/softmax_keeps_nan_in_place.py

  - cases: ["max_pool[23]d"]
    verdict: wrong
    inputs: special
    reason: A NaN is dropped.
    see: faults/openvino/max_pool_drops_nan.py

  - cases: ["max_pool[23]d"]
    verdict: wrong
    inputs: special
    reason: A window of -infinity gives a finite value.
    see: faults/openvino/max_pool_of_minus_infinity.py

  - cases: [reduce_max, reduce_min]
    verdict: wrong
    inputs: special
    reason: A NaN may be dropped.
    see: faults/openvino/reduce_max_drops_nan.py

  - cases: [top_k, arg_m*]
    verdict: wrong
    inputs: special
    reason: NaN is not ordered, so it may lose to a number.
    see: faults/openvino/top_k_skips_nan.py

  - cases: [scatter_nd]
    verdict: wrong
    inputs: special
    reason: max and min drop a NaN among the updates.
    see: faults/openvino/scatter_drops_nan.py
