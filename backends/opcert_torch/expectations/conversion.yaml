version: 1
backend: torch
when: {since: "2.9", device: "* CPU"}
expectations:
  - &wraps
    cases:
      - quantize/*F*-to-QASYMM8*/specials
      - quantize/*F*-to-QASYMM8*/limits
      - quantize/*F*-to-QASYMM8*/every_value
      - "*/QASYMM8*/pole"
    verdict: wrong
    when: {before: "2.13"}
    reason: In quantize_per_tensor, adding the zero point to a value of 2^31 steps or more can wrap to the other end.
    see: faults/torch/quantize_wraps.py

  - {<<: *wraps, when: {since: "2.14"}}
