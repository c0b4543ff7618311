# Faults of LiteRT's optimized kernels alone.
version: 1
backend: litert-optimized
when: {since: "2.1"}
expectations:
  - cases:
      - "depthwise_conv2d/F32/large/c=65537,*"
      - "depthwise_conv2d/QASYMM8_SIGNED/large/c=65537,*"
      - "depthwise_conv2d/QASYMM8+QSYMM8_PER_CHANNEL/large/c=65537,*"
    verdict: timeout
    reason: The optimized float DEPTHWISE_CONV_2D never returns with more than 4,832 channels.
    see: faults/litert/depthwise_hangs.py

  - cases:
      - add/QASYMM8*/*quantization=narrow*
      - add/QASYMM8*/mixed/*activation=relu*
      - mul/QASYMM8*/*quantization=narrow*
      - mul/QASYMM8*/mixed/*activation=relu*
      - mul/QASYMM8*/*quantization=tiny*
      - mul/U8/*overflow=saturate*
    verdict: wrong
    inputs: [ordinary, extreme]
    reason: In the vector loops of 8-bit ADD and MUL, a result beyond 16 bits wraps before it saturates.
    see: faults/litert/result_wraps_at_16_bits.py

  - cases: ["resize/[SU]8/large/*mode=nearest*", resize/QASYMM8*/large/*mode=nearest*]
    verdict: wrong
    inputs: ordinary
    reason: >-
      In optimized 8-bit RESIZE_NEAREST_NEIGHBOR, the ratio of the sizes has 16 fraction bits and is rounded up, so a
      long row drifts.
    see: faults/litert/nearest_drifts.py

  - cases: ["reduce_prod/Q*/*length=1,*"]
    verdict: wrong
    inputs: ordinary
    reason: In optimized quantized REDUCE_PROD, over an axis of size 1 the codes are copied, whatever the scales.
    see: faults/litert/reduce_prod_of_one_not_rescaled.py
    when: {since: "2.2"}

  - cases: [depthwise_conv2d/F32/*stimuli=nan*, conv3d/F32/*stimuli=nan*]
    verdict: wrong
    inputs: special
    reason: In optimized DEPTHWISE_CONV_2D and CONV_3D, the clamp on the results turns NaN into the largest float.
    see: faults/litert/vector_clamp_drops_nan.py

  - cases: [local_response_norm/F32/*stimuli=nan*, local_response_norm/F32/*stimuli=infinity*]
    verdict: wrong
    inputs: special
    reason: In optimized LOCAL_RESPONSE_NORMALIZATION, a NaN or an infinity spoils every later channel.
    see: faults/litert/lrn_spreads_nan.py
