version: 1
backend: torch
when: {since: "2.9"}
expectations:
  - cases: ["pad/*/empty/pads=0x0x1x1,*"]
    verdict: error
    when: {before: "2.10"}
    reason: Constant padding fails if it names an axis that stays empty.
    see: faults/torch/pad_empty.py

  - cases: [channel_shuffle/*/*gaps=x*]
    verdict: error
    when: {device: CUDA *}
    reason: channel_shuffle fails on an input with gaps between its rows.
    see: faults/torch/cuda_channel_shuffle_with_gaps.py
