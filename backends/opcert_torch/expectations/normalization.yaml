version: 1
backend: torch
when: {since: "2.9"}
expectations:
  - cases: [group_norm/F32/shifted/*layout=NHWC*, group_norm/F32/large/*size=1x1]
    verdict: wrong
    when: {device: "* CPU"}
    reason: For channels last, group_norm takes the variance in one pass.
    see: faults/torch/group_norm_one_pass.py

  - cases: [group_norm/QASYMM8*/accumulator/*layout=NHWC*size=31x47*, instance_norm/QASYMM8*/accumulator/*layout=NHWC*size=31x47*]
    verdict: wrong
    inputs: extreme
    when: {device: "* CPU"}
    reason: For channels last and 512 pixels or more, quantized group and instance norms take the variance in one pass.
    see: faults/torch/quantized_group_norm_one_pass.py

  - cases: [instance_norm/QASYMM8*/one_pixel]
    verdict: wrong
    when: {device: "* CPU"}
    reason: For channels last, quantized group and instance norms compute no more images than a group has elements.
    see: faults/torch/quantized_group_norm_skips_images.py

  - cases: [batch_norm/QASYMM8*/empty]
    verdict: error
    when: {device: "* CPU"}
    reason: The empty result of a quantized batch norm has the input's scale and zero point.
    see: faults/torch/quantized_batch_norm_empty.py

  - cases: [instance_norm/*/empty]
    verdict: error
    reason: instance_norm with a scale fails on an empty batch.
    see: faults/torch/instance_norm_empty.py

  - cases: [rms_norm/*/*stimuli=infinity*]
    verdict: wrong
    inputs: special
    when: {device: CUDA *}
    reason: In rms_norm an infinity makes its whole row NaN.
    see: faults/torch/cuda_rms_norm_of_infinity.py

  - cases: [local_response_norm/F16/accumulator, local_response_norm/F16/magnitudes]
    verdict: wrong
    inputs: extreme
    when: {device: CUDA *}
    reason: local_response_norm holds squares of F16 and their scaled mean in that type, where they overflow.
    see: faults/torch/cuda_local_response_norm_overflows.py
