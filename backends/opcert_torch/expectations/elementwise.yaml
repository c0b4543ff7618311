version: 1
backend: torch
when: {since: "2.9", device: "* CPU"}
expectations:
  - cases: [gelu/*F*/*gaps=out*, chain_*_gelu/*F*/*gaps=out*]
    verdict: memory
    reason: Where oneDNN has the type, gelu leaves an out tensor with gaps unwritten.
    see: faults/torch/gelu_out_with_gaps.py

  - cases: [floor_div/F16/limits, floor_div/BF16]  # in BF16, any draw with a quotient above 64 can show it
    verdict: wrong
    reason: In 16 bits, floor_divide rounds the dividend less its remainder, and can fall below the floor.
    see: faults/torch/floor_divide_16_bit_steps.py

  - cases: [prelu/QASYMM8, prelu/QASYMM8_SIGNED]
    verdict: wrong
    reason: Quantized prelu multiplies a positive value by 1 as the slope's codes hold it.
    see: faults/torch/quantized_prelu_scales_positives.py

  - cases: [gelu/*F*]
    verdict: wrong
    inputs: special
    when: {cpu_has: avx512f}
    reason: With AVX-512, oneDNN's gelu gives NaN for infinity.
    see: faults/torch/gelu_of_infinity.py
