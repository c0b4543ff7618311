version: 1
backend: openvino
when: {since: "2026.0"}
expectations:
  - cases: ["slice/*/empty/*starts=-8,steps=-1", "slice/*/grid/*starts=-5,steps=-1"]
    verdict: wrong
    reason: A slice backwards from before the first element takes that element.
    see: faults/openvino/slice_backwards_from_before.py

  - cases: [space_to_batch/*/wide_pads]
    verdict: wrong
    reason: A block that is larger than the input makes SpaceToBatch take other elements for padding.
    see: faults/openvino/space_to_batch_reads_next_row.py

  - cases: [broadcast_to/*/empty]
    verdict: crash
    reason: Broadcast dies on an empty input.
    see: faults/openvino/empty_broadcast_dies.py

  - cases: [gather/*/empty]
    verdict: crash
    reason: Gather dies on empty slices.
    see: faults/openvino/empty_gather_dies.py

  - cases: [space_to_batch/QASYMM8*/*constant=all*]
    verdict: [crash, error, timeout]
    when: {since: "2026.1"}
    reason: Constant folding reads SpaceToBatch's blocks and pads beyond their end.
    see: faults/openvino/space_to_batch_folds_beyond_pads.py
