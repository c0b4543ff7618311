version: 1
backend: torch
when: {since: "2.9", device: "* CPU"}
expectations:
  - cases: ["resize/QASYMM8*/*layout=NCHW*size=1x1,*"]
    verdict: wrong
    reason: For a quantized NCHW image of one pixel, interpolate writes its result in NHWC order.
    see: faults/torch/quantized_resize_of_one_pixel.py
