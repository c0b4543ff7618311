version: 1
backend: torch
when: {since: "2.9"}
expectations:
  - cases: [reduce_prod/F16, reduce_prod/BF16]
    verdict: wrong
    when: {device: "* CPU"}
    reason: prod holds a running product of F16 or BF16 in that type.
    see: faults/torch/prod_in_16_bits.py

  - cases: [cumsum/F16, cumsum/BF16]
    verdict: wrong
    when: {device: CUDA *}
    reason: cumsum holds a running sum of F16 or BF16 in that type.
    see: faults/torch/cuda_cumsum_in_16_bits.py
