version: 1
backend: openvino
when: {since: "2026.0"}
expectations:
  - cases: [roi_align/*aligned=true*]
    verdict: wrong
    reason: An aligned box without area has no adaptive samples, and gives 0 / 0.
    see: faults/openvino/roi_align_without_samples.py
