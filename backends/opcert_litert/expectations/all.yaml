# Aborts of LiteRT's own kernels while a model loads. XNNPACK leaves these nodes to them.
version: 1
backend: litert-*
when: {since: "2.1"}
expectations:
  - cases: [add/Q*/*quantization=tiny*, squared_difference/QASYMM8_SIGNED/*quantization=tiny*]
    verdict: crash
    reason: In ADD and SQUARED_DIFFERENCE, a tiny output scale aborts the process when the model is loaded.
    see: faults/litert/add_aborts_on_tiny_scale.py
