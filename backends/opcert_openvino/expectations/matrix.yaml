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

  - cases: [matmul/QSYMM16/*k=0]
    verdict: error
    reason: An inner size of 0 does not compile if the plug-in has fused an operation behind it.
    see: faults/openvino/empty_fused_product_fails.py

  - cases: [fully_connected/BF16/empty/units=0]
    verdict: error
    when: {cpu_has: avx512_bf16}
    reason: Where the CPU has BF16, such weights without units do not compile.
    see: faults/openvino/product_without_units_fails.py

  - cases: [fully_connected/F16/empty/units=0]
    verdict: error
    when: {cpu_has: avx512_fp16}
    reason: Where the CPU has F16, such weights without units do not compile.
    see: faults/openvino/product_without_units_fails.py

  - cases: [fully_connected/QASYMM8*+QSYMM8_PER_CHANNEL/*batch=scalar*]
    verdict: wrong
    reason: A quantized vector times weights with a scale for each unit gives a matrix.
    see: faults/openvino/vector_product_gains_axis.py

  - cases: ["matmul/Q*/*b_batch=1x1,constant=b*"]
    verdict: error
    reason: Dequantized weights with two leading axes of size 1 do not compile.
    see: faults/openvino/stacked_compressed_weights_fail.py

  - cases: [fully_connected/QSYMM16*/*constant=all*]
    verdict: error
    reason: A constant times dequantized weights does not compile.
    see: faults/openvino/constant_compressed_product_fails.py

  - cases: ["matmul/S[36]*/empty", matmul_integer/*/empty]
    verdict: error
    when: {before: "2026.5"}
    reason: An empty integer operand does not compile.
    see: faults/openvino/empty_integer_product_fails.py
