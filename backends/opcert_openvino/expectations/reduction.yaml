version: 1
backend: openvino
when: {since: "2026.0"}
expectations:
  - cases: [reduce_*/*/no_axes]
    verdict: error
    when: {before: "2026.5"}
    reason: A reduction over no axes does not compile.
    see: faults/openvino/reduce_without_axes_fails.py

  - cases: [cumsum/BF16]
    verdict: wrong
    when: {cpu_has: avx512_bf16}
    reason: Where the CPU has BF16, the running sum is held in it.
    see: faults/openvino/cumsum_in_16_bits.py

  - cases: [cumsum/F16]
    verdict: wrong
    when: {cpu_has: avx512_fp16}
    reason: Where the CPU has F16, the running sum is held in it.
    see: faults/openvino/cumsum_in_16_bits.py

  - cases: ["reduce_mean/QASYMM8*/mixed/axes=1x2,quantization=*", "reduce_mean/QASYMM8*/mixed/axes=1x2,x=*"]
    verdict: wrong
    reason: A quantized mean that leaves one axis of three is right only in its first element.
    see: faults/openvino/quantized_mean_only_first.py
