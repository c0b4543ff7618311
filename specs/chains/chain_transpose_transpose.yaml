version: 1
operator: chain_transpose_transpose
summary: Two transposes, which cancel only if one is the other's inverse.
inputs: [x]
nodes:
  - {op: transpose, inputs: [x], output: t}
  - {op: transpose, inputs: [t], output: out}
types: [F32, F16, S32, QASYMM8]
defaults: {quantization: shared}
groups:
  pairs:
    shape: [[3, 3, 3], [2, 3, 5]]
    t.permutation: [[0, 1, 2], [1, 2, 0], [0, 2, 1]]
    out.permutation: [[2, 0, 1], [1, 2, 0], [1, 0, 2]]
  intermediate_output: {keep: t, shape: [[2, 3, 5]], t.permutation: [[1, 2, 0]], out.permutation: [[2, 0, 1]]}
