version: 1
backend: openvino
when: {since: "2026.0"}
expectations:
  - cases: ["avg_pool[23]d/*ceil=true,count_padding=true*", l2_pool2d/*ceil=true*divisor=padded*]
    verdict: wrong
    reason: The overhang from ceil counts in AvgPool's divisor.
    see: faults/openvino/avg_pool_counts_overhang.py
