# What the products of an m by k matrix a and a k by n matrix b share.
version: 1

transposes:
  transpose_a: {summary: The last two axes of a are swapped first., type: bool, default: false}
  transpose_b: {summary: The last two axes of b are swapped first., type: bool, default: false}

product_groups:
  # Kernels hold a tile of rows by columns in registers, and unroll the inner axis.
  tails:
    - zip:
        m: [1, 2, 3, 4, 5, 6, 7, 8, 9, 13, 15, 16, 17, 33, 1, 2, 3]
        k: {use: around_widths}
        n: [33, 65, 17, 64, 9, 63, 5, 32, 31, 16, 3, 15, 8, 2, 7, 4, 1]
    - {tier: full, m: {use: lengths}, k: 9}
    - {tier: full, k: {use: lengths}, n: 9}
    - {tier: full, n: {use: lengths}, m: 4}
  # A GPU's work group takes up to 128 rows by 64 columns, and 64 terms at a time.
  tiles: {m: 131, k: 67, n: 69}
  accumulator:
    - {stimuli: one_sign, focus: [[a, b]], k: [2, 16, 259]}
    - {stimuli: [one_sign, long_sums], focus: [[a, b]], m: 2, k: 1499, n: 3}
  empty: {rows: [{m: 0}, {n: 0}, {k: 0}]}
  large:
    - {rows: [{m: 1, k: 2, n: 65537}, {m: 67, k: 73, n: 129}]}
    - {tier: full, m: 65537, k: 2, n: 1}
  strides: {rows: [{gaps: a}, {gaps: b}, {gaps: out}, {unaligned: a}, {unaligned: b}, {unaligned: out}]}

# A kernel that pads k with zeros on one side only multiplies them with the next row, which need not be finite.
padded_terms: {for: float, stimuli: infinity, focus: a, m: 9, k: 8}

# A kernel that skips zeros loses the NaN.
zero_by_infinity: {for: float, stimuli: infinity, rows: [{focus: a, rest: 0}, {focus: b, rest: 0}]}

batch_pairs:
  - {a_batch: [2], b_batch: [2]}
  - {a_batch: [3], b_batch: []}
  - {a_batch: [], b_batch: [3]}
  - {a_batch: [3], b_batch: [1]}
  - {a_batch: [1], b_batch: [3]}
  - {a_batch: [2, 3], b_batch: [2, 3]}
  - {a_batch: [2, 1], b_batch: [1, 3]}
  - {a_batch: [1, 3], b_batch: [2, 1]}
  - {a_batch: [2, 2], b_batch: [2]}
  - {a_batch: [2], b_batch: [2, 2]}
  - {a_batch: [], b_batch: [1, 1]}
  - {a_batch: [2, 1, 2], b_batch: [3, 2]}

mixed_product:
  m: [1, 1, 2, 4, 9]
  k: [1, 3, 8, 16, 19, 64]
  n: [1, 2, 4, 8, 17, 32]
  rows.memory: [{}, {}, {}, {}, {}, {}, {gaps: a}, {gaps: b}, {gaps: out}, {unaligned: a}]
  rows.values: [{}, {}, {}, {}, {}, {}, {for: float, stimuli: nan, focus: a}, {for: float, stimuli: infinity, focus: b}]

product_invalid:
  - {why: inner sizes differ, valid: {}, change: {a: [3, 8]}}
  - {why: output transposed, valid: {}, change: {out: [5, 3]}}
