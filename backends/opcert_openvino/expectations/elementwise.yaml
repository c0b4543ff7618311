version: 1
backend: openvino
when: {since: "2026.0"}
expectations:
  - cases: [hard_sigmoid/*beta=0*]
    verdict: wrong
    reason: A beta of 0 is replaced by 0.5.
    see: faults/openvino/hard_sigmoid_zero_beta.py

  - cases: [div/*F16/*constant=b*]
    verdict: wrong
    reason: Division by a constant becomes a product with its reciprocal, rounded to the constant's 16-bit type.
    see: faults/openvino/divide_by_16_bit_reciprocal.py

  - cases: [round/F32/*ties_away=true*]
    verdict: wrong
    reason: half_away_from_zero adds 0.5 in F32, and that sum is rounded.
    see: faults/openvino/round_away_adds_half.py

  - cases: [softplus/F32]
    verdict: wrong
    reason: For a negative x the error grows with its magnitude.
    see: faults/openvino/softplus_cancels.py

  - cases: [pow/*rest=-0.5*]
    verdict: wrong
    reason: A constant exponent of -0.5 keeps the sign of -0.
    see: faults/openvino/pow_of_minus_zero.py
