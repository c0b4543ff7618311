version: 1
backend: onnxruntime
when: {since: "1.24"}
expectations:
  - cases: [fully_connected/QASYMM8+QSYMM8_PER_CHANNEL, gemm/QASYMM8+QSYMM8_PER_CHANNEL, matmul/QASYMM8+QSYMM8_PER_CHANNEL]
    verdict: wrong
    when: {cpu_has: [avx2], cpu_lacks: [avx512_vnni, avx_vnni]}
    reason: >-
      Without VNNI, QGemm and QLinearMatMul add pairs of uint8 x int8 products in 16 bits, with saturation, as the
      runtime's quantization guide warns.
    see: faults/onnxruntime/uint8_int8_pairs_saturate.py

  - cases: [matmul_integer/U8+S8]
    verdict: wrong
    when: {cpu_has: [avx2], cpu_lacks: [avx512_vnni, avx_vnni]}
    reason: Without VNNI, MatMulInteger adds pairs of uint8 x int8 products in 16 bits, with saturation.
    see: faults/onnxruntime/uint8_int8_pairs_saturate.py

  - cases: [fully_connected/QASYMM8*/empty/k=0, gemm/QASYMM8*/empty/k=0]
    verdict: memory
    reason: QGemm leaves its output unwritten where the inner size is 0.
    see: faults/onnxruntime/empty_product_unwritten.py

  - cases: [matmul/QASYMM8*/empty/k=0, "matmul/QASYMM8/broadcast/*k=0", "matmul/QASYMM8_SIGNED/broadcast/*k=0", matmul_integer/*/empty/k=0]
    verdict: memory
    reason: QLinearMatMul and MatMulInteger leave their output unwritten where the inner size is 0.
    see: faults/onnxruntime/empty_product_unwritten.py

  - cases: ["matmul/*PER_CHANNEL/broadcast/*k=0"]
    verdict: crash
    reason: QLinearMatMul dies where the inner size is 0 and each matrix of a stack has a scale for each column.
    see: faults/onnxruntime/empty_stacked_product_dies.py

  - cases: ["matmul/F32/vectors/b=7,transpose_a=true*"]
    verdict: wrong
    reason: The optimizer loses a Transpose before a MatMul whose second operand is a vector.
    see: faults/onnxruntime/transpose_lost_before_matmul.py

  - cases: ["fully_connected/QSYMM16*/magnitudes/constant=auto,stimuli=huge"]
    verdict: wrong
    inputs: extreme
    reason: >-
      The optimizer quantizes a constant bias to int32 where Gemm stands between DequantizeLinear and QuantizeLinear,
      and it overflows.
    see: faults/onnxruntime/bias_quantized_overflows.py

  - cases: ["gemm/F*/factors/*k=0"]
    verdict: wrong
    when: {before: "1.32"}
    reason: Gemm ignores beta where the inner size is 0.
    see: faults/onnxruntime/empty_gemm_ignores_beta.py
