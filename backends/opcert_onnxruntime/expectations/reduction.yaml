version: 1
backend: onnxruntime
when: {since: "1.24"}
expectations:
  - cases: [reduce_sum/S64, reduce_mean/S64, reduce_sum_square/S64]
    verdict: wrong
    inputs: extreme
    when: {since: "1.27"}
    reason: ReduceSum, ReduceMean and ReduceSumSquare keep only 53 bits of an int64 total.
    see: faults/onnxruntime/int64_reduction_in_double.py

  - cases: [reduce_prod/S64]
    verdict: wrong
    when: {since: "1.27"}
    reason: ReduceProd keeps only 53 bits of an int64 product.
    see: faults/onnxruntime/int64_reduction_in_double.py

  - cases: ["reduce_max/F*/*stimuli=*nan*", "reduce_min/F*/*stimuli=*nan*"]
    verdict: wrong
    inputs: special
    reason: ReduceMax and ReduceMin keep or drop a NaN according to its place.
    see: faults/onnxruntime/reduce_max_drops_nan.py

  - cases: ["arg_max/F*/*stimuli=lone_nan*", "arg_min/F*/*stimuli=lone_nan*"]
    verdict: wrong
    inputs: special
    reason: ArgMax and ArgMin let a NaN win only in the first place; ONNX does not say what it should do.
    see: faults/onnxruntime/arg_max_skips_nan.py

  - cases: ["reduce_mean/QSYMM16/long/axes=0,*stimuli=one_sign", "reduce_*/QSYMM16/long/length=131075,*"]
    verdict: wrong
    inputs: extreme
    reason: >-
      There is no quantized kernel, and a long running sum of dequantized 16-bit codes in F32 drifts by more than half a
      step.
    see: faults/onnxruntime/long_int16_sum_drifts.py

  - cases: ["reduce_*/*/empty*", "arg_m*/*/empty"]
    verdict: error
    when: {before: "1.32"}
    reason: A negative axis of an empty tensor is not reduced.
    see: faults/onnxruntime/empty_reduction_negative_axis.py

  - cases: ["top_k/F*/*stimuli=*nan*"]
    verdict: wrong
    inputs: special
    when: {before: "1.32"}
    reason: TopK gives a NaN no place in the order.
    see: faults/onnxruntime/top_k_skips_nan.py

  - cases: [top_k/*/empty/rows_before=0]
    verdict: crash
    when: {before: "1.31"}
    reason: TopK dies on a tensor with no rows.
    see: faults/onnxruntime/top_k_of_no_rows_dies.py
