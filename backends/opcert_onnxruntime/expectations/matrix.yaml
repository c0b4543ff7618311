# Faults of ONNX Runtime 1.32. Each reason gives a small input that shows the fault without opcert.
version: 1
backend: onnxruntime
expectations:
  - cases: [fully_connected/QASYMM8+QSYMM8_PER_CHANNEL, gemm/QASYMM8+QSYMM8_PER_CHANNEL, matmul/QASYMM8+QSYMM8_PER_CHANNEL]
    verdict: wrong
    when: {cpu_has: [avx2], cpu_lacks: [avx512_vnni, avx_vnni]}
    reason: >-
      Without VNNI, QGemm and QLinearMatMul add pairs of uint8 x int8 products in 16 bits, with saturation, as the
      runtime's quantization guide warns. [255, 255] by [127, 127], scales 1, output scale 512: right 127, seen 64.

  - cases: [matmul_integer/U8+S8]
    verdict: wrong
    when: {cpu_has: [avx2], cpu_lacks: [avx512_vnni, avx_vnni]}
    reason: >-
      Without VNNI, MatMulInteger adds pairs of uint8 x int8 products in 16 bits, with saturation.
      [255, 255] by [127, 127]: right 64770, seen 32767.

  - cases: [fully_connected/QASYMM8*/empty/k=0, gemm/QASYMM8*/empty/k=0]
    verdict: memory
    reason: >-
      QGemm leaves its output unwritten where the inner size is 0. x and weights of shape [1, 0], bias [7],
      scales 1: right 7, seen whatever the buffer held.

  - cases: [matmul/QASYMM8*/empty/k=0, "matmul/QASYMM8/broadcast/*k=0", "matmul/QASYMM8_SIGNED/broadcast/*k=0", matmul_integer/*/empty/k=0]
    verdict: memory
    reason: >-
      QLinearMatMul and MatMulInteger leave their output unwritten where the inner size is 0. Shapes [1, 0] and
      [0, 1], zero points 0: right 0, seen whatever the buffer held.

  - cases: ["matmul/*PER_CHANNEL/broadcast/*k=0"]
    verdict: crash
    reason: >-
      QLinearMatMul dies where the inner size is 0 and each matrix of a stack has a scale for each column.
      Shapes [2, 1, 0] and [2, 0, 2], scales of shape [2, 1, 2]: right zeros, seen SIGFPE.

  - cases: ["matmul/F32/vectors/b=7,transpose_a=true*"]
    verdict: wrong
    reason: >-
      The optimizer loses a Transpose before a MatMul whose second operand is a vector. [[1, 2], [3, 4]], transposed,
      by [1, 0]: right [1, 2], seen [1, 3].

  - cases: ["fully_connected/QSYMM16*/magnitudes/constant=auto,stimuli=huge"]
    verdict: wrong
    inputs: extreme
    reason: >-
      The optimizer quantizes a constant bias to int32 where Gemm stands between DequantizeLinear and QuantizeLinear,
      and it overflows. x 0, bias 2^32, scales 1, output scale 2^20: right 4096, seen -2048.
