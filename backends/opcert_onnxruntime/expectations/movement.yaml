version: 1
backend: onnxruntime
when: {since: "1.24"}
expectations:
  - cases: ["slice/*/empty/*ends=2147483647*steps=-1"]
    verdict: error
    reason: >-
      Slice with a negative step reads an end of 2^31 - 1 as the beginning, although its own shape inference clamps it.
    see: faults/onnxruntime/slice_backwards_to_int_max.py

  - cases: ["scatter_nd/F32*/*reduction=max*stimuli=nan*", "scatter_nd/F32*/*reduction=min*stimuli=nan*"]
    verdict: wrong
    inputs: special
    reason: ScatterND's max and min drop a NaN that is already in place.
    see: faults/onnxruntime/scatter_drops_nan.py

  - cases: [range/S64/limits]
    verdict: error
    when: {since: "1.29", before: "1.32"}
    reason: The length of an int64 range is worked out in double precision.
    see: faults/onnxruntime/int64_range_counts_in_double.py
