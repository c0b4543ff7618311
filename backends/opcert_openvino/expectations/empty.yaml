version: 1
backend: openvino
when: {since: "2026.0"}
expectations:
  - cases: ["reduce_m[ai][xn]/*/empty_axis"]
    verdict: wrong
    reason: The search starts at F32's or int32's finite limit, which shows for an empty set or for infinities.
    see: faults/openvino/reduce_max_starts_at_wrong_limit.py

  - cases: [broadcast_to/*/empty]
    verdict: crash
    reason: It dies on an empty input.
    see: faults/openvino/empty_broadcast_dies.py

  - cases: [gather/*/empty]
    verdict: crash
    reason: It dies on empty slices.
    see: faults/openvino/empty_gather_dies.py

  - cases: [fully_connected/*/empty/k=0]
    verdict: [memory, wrong]
    reason: An inner size of 0 leaves the output unwritten.
    see: faults/openvino/empty_product_unwritten.py

  - cases: [fully_connected/Q*/empty/units=0]
    verdict: crash
    reason: They die on an empty dequantized constant that is added before a FakeQuantize.
    see: faults/openvino/empty_quantized_bias_dies.py

  - cases: [matmul/QSYMM16/empty/k=0]
    verdict: error
    reason: An inner size of 0 does not compile if the plug-in has fused an operation behind it.
    see: faults/openvino/empty_fused_product_fails.py

  - cases: [quantize/QSYMM16-to-QASYMM8*/empty]
    verdict: error
    reason: An empty int16 tensor that is requantized to 8 bits does not compile.
    see: faults/openvino/empty_int16_requantize_fails.py
