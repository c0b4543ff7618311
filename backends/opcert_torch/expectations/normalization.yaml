version: 1
backend: torch
when: {since: "2.9", device: "* CPU"}
expectations:
  - cases: [group_norm/F32/shifted/*layout=NHWC*, group_norm/F32/large/*size=1x1]
    verdict: wrong
    reason: For channels last, group_norm takes the variance in one pass.
    see: faults/torch/group_norm_one_pass.py

  - cases: [group_norm/QASYMM8*/accumulator/*layout=NHWC*size=31x47*, instance_norm/QASYMM8*/accumulator/*layout=NHWC*size=31x47*]
    verdict: wrong
    inputs: extreme
    reason: For channels last and 512 pixels or more, quantized group and instance norms take the variance in one pass.
    see: faults/torch/quantized_group_norm_one_pass.py

  - cases: [instance_norm/QASYMM8*/one_pixel]
    verdict: wrong
    reason: For channels last, quantized group and instance norms compute no more images than a group has elements.
    see: faults/torch/quantized_group_norm_skips_images.py

  - cases: [batch_norm/QASYMM8*/empty]
    verdict: error
    reason: The empty result of a quantized batch norm has the input's scale and zero point.
    see: faults/torch/quantized_batch_norm_empty.py

  - cases: [instance_norm/F32/empty, instance_norm/*F16/empty]
    verdict: error
    reason: instance_norm with a scale fails on an empty batch.
    see: faults/torch/instance_norm_empty.py
