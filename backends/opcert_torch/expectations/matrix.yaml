version: 1
backend: torch
when: {since: "2.9", device: "* CPU"}
expectations:
  - cases: ["attention/*/*focus=[qk],*mask=none*"]
    verdict: wrong
    inputs: special
    reason: With fewer keys than a vector holds and no mask, attention gives zeros for a row of NaN scores.
    see: faults/torch/attention_drops_nan.py
