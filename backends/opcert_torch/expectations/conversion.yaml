version: 1
backend: torch
when: {since: "2.9", device: "* CPU"}
expectations:
  - &wraps
    cases: [reciprocal/QASYMM8/pole]
    verdict: wrong
    when: {before: "2.13"}
    reason: With a zero point of 128 or more, quantize_per_tensor wraps a value of 2^31 steps or more to the least code.
    see: faults/torch/quantize_wraps.py

  - {<<: *wraps, when: {since: "2.14"}}
