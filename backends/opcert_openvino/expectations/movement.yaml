version: 1
backend: openvino
when: {since: "2026.0"}
expectations:
  - cases: [slice/*/empty/*steps=-1]
    verdict: wrong
    reason: Going backwards from before the first element takes that element, although Slice promises Python's rules.
    see: faults/openvino/slice_backwards_from_before.py
