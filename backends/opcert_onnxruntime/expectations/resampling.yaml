version: 1
backend: onnxruntime
when: {since: "1.24"}
expectations:
  - cases: [resize/QASYMM8*/*mode=bilinear*]
    verdict: wrong
    reason: Bilinear Resize truncates 8-bit results towards zero.
    see: faults/onnxruntime/bilinear_resize_truncates.py

  - cases: [roi_align/F*/*stimuli=nan*, roi_align/F*/*stimuli=infinity*]
    verdict: wrong
    inputs: special
    reason: RoiAlign reads a sample outside the image as the first pixel times zero, however far away that is.
    see: faults/onnxruntime/roi_align_reads_first_pixel.py
