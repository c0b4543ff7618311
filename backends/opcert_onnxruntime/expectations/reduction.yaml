# Faults of ONNX Runtime 1.32. Each reason gives a small input that shows the fault without opcert.
version: 1
backend: onnxruntime
expectations:
  - cases: [reduce_sum/S64, reduce_mean/S64, reduce_sum_square/S64]
    verdict: wrong
    inputs: extreme
    reason: >-
      ReduceSum, ReduceMean and ReduceSumSquare keep only 53 bits of an int64 total. The sum of [2^53, 1]:
      right 2^53 + 1, seen 2^53.

  - cases: [reduce_prod/S64]
    verdict: wrong
    reason: >-
      ReduceProd keeps only 53 bits of an int64 product. [2^53 + 1, 1]: right 2^53 + 1, seen 2^53.

  - cases: ["reduce_max/F*/*stimuli=*nan*", "reduce_min/F*/*stimuli=*nan*"]
    verdict: wrong
    inputs: special
    reason: >-
      ReduceMax and ReduceMin keep or drop a NaN according to its place. [1, NaN]: right NaN, seen 1.
      [NaN, 1] gives NaN.

  - cases: ["arg_max/F*/*stimuli=lone_nan*", "arg_min/F*/*stimuli=lone_nan*"]
    verdict: wrong
    inputs: special
    reason: >-
      ArgMax and ArgMin let a NaN win only in the first place; ONNX does not say what it should do. [1, NaN]:
      right 1, seen 0. [NaN, 1] gives 0 too.

  - cases: ["reduce_mean/QSYMM16/long/axes=0,*stimuli=one_sign", "reduce_*/QSYMM16/long/length=131075,*"]
    verdict: wrong
    inputs: extreme
    reason: >-
      There is no quantized kernel, and a long running sum of dequantized 16-bit codes in F32 drifts by more than
      half a step. The mean over axis 0 of [4096, 3] codes of 32700, with both scales 0.001: right 32700, seen 32701.
