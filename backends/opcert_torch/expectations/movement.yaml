version: 1
backend: torch
when: {since: "2.9"}
expectations:
  - cases: ["pad/*/empty/pads=0x0x1x1,*"]
    verdict: error
    when: {before: "2.10"}
    reason: Constant padding fails if it names an axis that stays empty.
    see: faults/torch/pad_empty.py
