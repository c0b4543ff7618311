version: 1
backend: torch
when: {since: "2.9", device: "* CPU"}
expectations:
  - cases: [avg_pool3d/F32/*gaps=out*]
    verdict: memory
    reason: avg_pool3d writes an out tensor as if that were contiguous.
    see: faults/torch/avg_pool3d_out_with_gaps.py

  - cases: ["max_pool[23]d/[SU]8"]
    verdict: error
    reason: For channels last, a max pool of integers fails if their type cannot count the image's pixels.
    see: faults/torch/max_pool_8_bit_channels_last.py
