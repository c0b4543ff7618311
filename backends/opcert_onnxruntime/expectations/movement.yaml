# Faults of ONNX Runtime 1.32. Each reason gives a small input that shows the fault without opcert.
version: 1
backend: onnxruntime
expectations:
  - cases: ["slice/*/empty/*ends=2147483647*steps=-1"]
    verdict: error
    reason: >-
      Slice with a negative step reads an end of 2^31 - 1 as the beginning, although its own shape inference clamps it.
      [1, 2, 3], start 1, end 2147483647, step -1: right [], seen [2, 1].

  - cases: ["scatter_nd/F32*/*reduction=max*stimuli=nan*", "scatter_nd/F32*/*reduction=min*stimuli=nan*"]
    verdict: wrong
    inputs: special
    reason: >-
      ScatterND's max and min drop a NaN that is already in place. [NaN], update 1: right [NaN], seen [1].
