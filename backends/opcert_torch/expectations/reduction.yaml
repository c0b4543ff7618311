version: 1
backend: torch
when: {since: "2.9", device: "* CPU"}
expectations:
  - cases: [reduce_prod/F16, reduce_prod/BF16]
    verdict: wrong
    reason: prod holds a running product of F16 or BF16 in that type.
    see: faults/torch/prod_in_16_bits.py
