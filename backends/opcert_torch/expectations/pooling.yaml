version: 1
backend: torch
when: {since: "2.9"}
expectations:
  - cases: [avg_pool3d/F32/*gaps=out*]
    verdict: memory
    when: {device: "* CPU"}
    reason: avg_pool3d writes an out tensor as if that were contiguous.
    see: faults/torch/avg_pool3d_out_with_gaps.py

  - cases:
      - avg_pool3d/F32/*layout=NDHWC*
      - avg_pool3d/F32/*kernel=?x?x?,[!l]*  # no layout follows, so it is NDHWC
      - avg_pool3d/F32/accumulator
      - avg_pool3d/F32/large
      - avg_pool3d/F32/specials
      - chain_pad_avg_pool3d/F32
    verdict: wrong
    when: {device: "* CPU"}
    reason: avg_pool3d writes an out tensor as if that were contiguous, so an NDHWC result is in the wrong order.
    see: faults/torch/avg_pool3d_out_with_gaps.py

  - cases:
      - max_pool2d/[SU]8/width_tails/*layout=NHWC,size=2x67*
      - max_pool2d/[SU]8/large
      - max_pool3d/[SU]8/crossed/*layout=NDHWC*
      - max_pool3d/[SU]8/kernels/*layout=NDHWC*
      - max_pool[23]d/[SU]8/long/*HWC*
      - max_pool[23]d/U8/mixed
    verdict: error
    when: {device: "* CPU"}
    reason: For channels last, a max pool of integers fails if their type cannot count the image's pixels.
    see: faults/torch/max_pool_8_bit_channels_last.py

  - cases: [avg_pool2d/*F*/*gaps=out*]
    verdict: memory
    when: {device: CUDA *}
    reason: avg_pool2d writes an out tensor as if that had no gaps.
    see: faults/torch/cuda_avg_pool2d_out_with_gaps.py

  - cases:
      - avg_pool3d/*F*/*layout=NDHWC,n=[2-9]*
      - avg_pool3d/*F*/*kernel=?x?x?,n=[2-9]*
      - avg_pool3d/*F*/large/c=7,n=3,*
    verdict: [memory, wrong]
    when: {device: CUDA *}
    reason: avg_pool3d leaves an NDHWC out tensor with several images and channels unwritten.
    see: faults/torch/cuda_avg_pool3d_out_unwritten.py
