version: 1
backend: torch
when: {since: "2.9"}
expectations:
  - cases: ["attention/*/*focus=[qk],*mask=none*"]
    verdict: wrong
    inputs: special
    when: {device: "* CPU"}
    reason: With fewer keys than a vector holds and no mask, attention gives zeros for a row of NaN scores.
    see: faults/torch/attention_drops_nan.py

  - cases: [fully_connected/QASYMM8*/empty/k=0, gemm/QASYMM8*/empty/k=0, matmul/QASYMM8+QSYMM8_PER_CHANNEL/empty/k=0]
    verdict: wrong
    when: {device: "* CPU"}
    reason: With an inner size of 0, a quantized linear layer leaves its output unwritten.
    see: faults/torch/quantized_linear_without_inputs.py

  - cases: [attention/*F16+BOOL/*masked_rows=zeros*, attention/*F16/*causal=bottom_right*masked_rows=zeros*]
    verdict: wrong
    when: {device: CUDA *}
    reason: In 16 bits, a row that a BOOL mask hides wholly attends to every key.
    see: faults/torch/cuda_attention_masked_row.py

  - cases: ["attention/*/*gaps=[qkv]*"]
    verdict: [wrong, error, crash]
    when: {device: CUDA *}
    reason: The fused attention kernels are given rows that do not start on 16 bytes, which they cannot read.
    see: faults/torch/cuda_attention_with_gaps.py

  - cases: ["attention/*/*mask=5x1,*"]
    verdict: [error, crash]
    when: {device: CUDA *}
    reason: The fused attention kernels are given a mask that broadcasts along the keys, which they cannot read.
    see: faults/torch/cuda_attention_mask_of_one_column.py

  - cases: [attention/*F16/empty/batch=0*]
    verdict: error
    when: {device: CUDA *}
    reason: In 16 bits, attention on an empty batch gives None.
    see: faults/torch/cuda_attention_empty_batch.py
