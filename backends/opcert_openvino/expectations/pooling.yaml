version: 1
backend: openvino
when: {since: "2026.0"}
expectations:
  - cases: ["avg_pool[23]d/*ceil=true,count_padding=true*", l2_pool2d/*ceil=true*divisor=padded*]
    verdict: wrong
    reason: The overhang from ceil counts in the divisor.
    see: faults/openvino/avg_pool_counts_overhang.py

  - cases: [roi_align/*aligned=true*]
    verdict: wrong
    reason: A box without area has no adaptive samples, and gives 0 / 0.
    see: faults/openvino/roi_align_without_samples.py
