version: 1
backend: openvino
when: {since: "2026.0"}
expectations:
  - cases: [attention/*constant=k+v*]
    verdict: wrong
    when: {before: "2026.1"}
    reason: With constant keys and values, heads after the first give zeros.
    see: faults/openvino/attention_constant_heads_lost.py

  - cases: [fully_connected/*/empty/k=0]
    verdict: [memory, wrong]
    reason: FullyConnected leaves its output unwritten where the inner size is 0.
    see: faults/openvino/empty_product_unwritten.py

  - cases: [fully_connected/Q*/empty/units=0]
    verdict: crash
    reason: The quantization transformations die on an empty bias.
    see: faults/openvino/empty_quantized_bias_dies.py

  - cases: [matmul/QSYMM16/empty/k=0]
    verdict: error
    reason: An inner size of 0 does not compile if the plug-in has fused an operation behind it.
    see: faults/openvino/empty_fused_product_fails.py
