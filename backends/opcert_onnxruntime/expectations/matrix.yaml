# Faults of ONNX Runtime 1.32. Each reason gives a small input that shows the fault without opcert.
version: 1
backend: onnxruntime
expectations:
  - cases: [fully_connected/QASYMM8+QSYMM8_PER_CHANNEL]
    verdict: wrong
    when: {cpu_has: [avx2], cpu_lacks: [avx512_vnni, avx_vnni]}
    reason: >-
      Without VNNI, QGemm adds pairs of uint8 x int8 products in 16 bits, with saturation, as the
      runtime's quantization guide warns. [255, 255] by [127, 127], scales 1, output scale 512: right 127, seen 64.

  - cases: [fully_connected/QASYMM8*/empty/k=0]
    verdict: memory
    reason: >-
      QGemm leaves its output unwritten where the inner size is 0. x and weights of shape [1, 0], bias [7],
      scales 1: right 7, seen whatever the buffer held.
