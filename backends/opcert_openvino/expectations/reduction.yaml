version: 1
backend: openvino
when: {since: "2026.0"}
expectations:
  - cases: [reduce_max/*/empty_axis, reduce_min/*/empty_axis]
    verdict: wrong
    reason: ReduceMax and ReduceMin start at F32's or int32's finite limit, which is what an empty set gives.
    see: faults/openvino/reduce_max_starts_at_wrong_limit.py

  - cases: [reduce_*/*/no_axes]
    verdict: error
    when: {before: "2026.5"}
    reason: A reduction over no axes does not compile.
    see: faults/openvino/reduce_without_axes_fails.py
