version: 1
operator: attention
summary: softmax(scale * q times the transposed k + mask) times v, for each head.
semantics: >-
  q is [batch, heads, queries, depth], k is [batch, kv_heads, keys, depth], v is [batch, kv_heads, keys, width], and
  the result is [batch, heads, queries, width]. Head h reads k and v at h / (heads / kv_heads), rounded down.
  The mask broadcasts to [batch, heads, queries, keys]. A float mask is added to the scaled scores, and hides a key
  where it is -infinity; a BOOL mask hides a key where it is false. `causal` hides further keys. A hidden key has no
  weight, but a number in it that is not finite may give NaN. A row with a score of NaN or +infinity is all NaN.
inputs:
  q: {shape: [batch, kv_heads*group, queries, depth]}
  k: {shape: [batch, kv_heads, keys, depth], part: weights}
  v: {shape: [batch, kv_heads, keys, width]}
  mask: {shape: [mask_batch, queries, keys], part: bias, optional: true}
attributes:
  scale: {summary: A positive factor on the scores. 0 stands for 1 / sqrt(depth)., type: number, default: 0}
  causal:
    summary: Query i sees the keys up to i (top_left), or up to i + keys - queries (bottom_right).
    values: [none, top_left, bottom_right]
    default: none
  masked_rows:
    summary: The result of a query that sees no key. Other rows must be right either way.
    values: [unspecified, zeros]
    default: unspecified
types: [{use: floats}, {q: {use: floats}, mask: BOOL}]
reference: opcert_reference.operators.attention:attention
accuracy:
  rule: own
  function: opcert_reference.operators.attention:attention_bound
  summed: opcert_reference.operators.attention:score_terms
defaults:
  {batch: 1, kv_heads: 2, group: 1, queries: 5, keys: 7, depth: 8, width: 8, mask_batch: [], stimuli: revealing, focus: [v, mask]}
groups:
  use: attention_layers
  # Flash kernels walk queries and keys in blocks of 16 to 128.
  tails:
    - {for: uniform, mask: none, kv_heads: 1, width: 32, keys: [{use: around_widths}, 127, 129, 257]}
    - {for: uniform, mask: none, kv_heads: 1, queries: [1, 2, 15, 17, 33, 65, 129]}
    - for: uniform
      mask: none
      zip: {depth: [1, 3, 4, 7, 9, 16, 17, 33, 64, 80, 128, 129], width: [17, 33, 1, 3, 65, 16, 7, 9, 64, 80, 128, 4]}
    - {tier: full, kv_heads: 1, width: 32, keys: {use: lengths}}
  causal:
    - for: uniform
      mask: none
      kv_heads: 1
      width: 32
      causal: [top_left, bottom_right]
      zip: {queries: [2, 7, 17, 33, 67, 1, 2, 5, 17, 35], keys: [2, 7, 17, 33, 67, 9, 3, 37, 65, 131]}
    - {for: uniform, mask: none, queries: 9, keys: 4, rows: [{causal: top_left}, {causal: bottom_right, masked_rows: zeros}]}
    - {causal: [top_left, bottom_right], keys: [5, 19], width: 19}
    - {causal: bottom_right, kv_heads: 1, queries: 17, keys: 137, width: 32}
    - {tier: full, for: uniform, mask: none, causal: [top_left, bottom_right], queries: {from: 1, to: 8}, keys: {from: 8, to: 17}}
  heads:
    for: uniform
    mask: none
    batch: 2
    queries: [1, 3]
    zip: {kv_heads: [1, 3, 1, 2, 3, 2], group: [1, 1, 4, 2, 2, 3]}
  masks:
    - batch: 2
      group: 2
      mask: [[7], [1, 7], [5, 7], [4, 5, 7], [1, 1, 5, 7], [2, 1, 1, 7], [2, 1, 5, 7], [1, 4, 1, 7], [1, 4, 5, 7], [2, 4, 5, 7]]
    - {batch: 2, queries: 2, keys: 2, mask: [[2, 2], [2, 2, 2], [2, 1, 2, 2]]}
    # A first block with every key hidden takes -infinity from -infinity in a careless online softmax.
    - {kv_heads: 1, width: 32, keys: [17, 67, 259]}
    - {constant: mask}
    - {for: uniform, stimuli: masked, focus: mask, queries: 6, keys: [7, 67]}
  masked_rows:
    - {masked_rows: zeros, rows: [{}, {kv_heads: 1, keys: 67}, {causal: top_left}, {mask: [5, 1]}]}
    - {for: uniform, masked_rows: zeros, mask: none, keys: 0}
  scale:
    - {for: uniform, mask: none, scale: [0.1, 1]}
    - {scale: [0.1, 0.6]}
  # Scores far above and far below exp's range.
  shifted:
    - {for: uniform, stimuli: shifted, focus: mask, queries: 9}
    - {for: uniform, mask: none, stimuli: one_sign, focus: all, scale: [1, 90], keys: [7, 67], width: 3}
    - {for: uniform, mask: none, scale: 30, kv_heads: 1, keys: 131}
    # A hidden key may outscore the others by more than any finite penalty.
    - {except: uniform, scale: 2048, queries: 19}
  # The products of q and k are beyond F16, and the scale brings them back.
  overflow: {for: F16, mask: none, focus: v, rest: 32, depth: 64}
  # Equal scores and values of one sign, on which a narrow sum of powers or of values sticks.
  accumulator:
    - {for: uniform, mask: none, stimuli: one_sign, focus: v, rest: 0, kv_heads: 1, queries: 2, keys: 2503, depth: 2, width: 2}
    - {for: uniform, mask: none, stimuli: [sums, long_sums], focus: v, rest: 0, kv_heads: 1, keys: 259}
    # Long products of one sign, on which a narrow sum of q times k sticks.
    - for: uniform
      mask: none
      stimuli: drifting
      focus: [[k, v]]
      rest: 1
      kv_heads: 1
      queries: 2
      keys: 4
      depth: 1024
      scale: 0.00048828125
  magnitudes: {for: uniform, mask: none, stimuli: [huge, minute], focus: all}
  constant: {for: uniform, mask: none, constant: [[k, v]]}
  same_input: {for: uniform, mask: none, same: true, keys: 5, stimuli: ordinary, focus: all, scale: 0.05}
  empty: {for: uniform, mask: none, rows: [{batch: 0}, {queries: 0}]}
  large:
    - {for: uniform, mask: none, kv_heads: 3, group: 2, queries: 37, keys: 131, depth: 16, width: 16, causal: bottom_right}
    # In F16 each weight would be subnormal.
    - {for: [F32, BF16], mask: none, kv_heads: 1, queries: 1, keys: 65537, depth: 2, width: 2}
    - {tier: full, for: uniform, mask: none, kv_heads: 1, keys: 3, depth: 2, width: 2, rows: [{queries: 65537}, {batch: 65537, queries: 1}]}
  strides:
    - {for: uniform, mask: none, rows: [{gaps: q}, {gaps: k}, {gaps: v}, {gaps: out}, {unaligned: [q, k, v, out]}]}
    - {rows: [{gaps: mask}, {unaligned: mask}]}
  specials:
    - {for: uniform, mask: none, stimuli: [nan, infinity], focus: [q, k, v], kv_heads: 3, causal: [none, bottom_right]}
    - {for: uniform, stimuli: [nan, infinity], focus: mask, queries: 9}
  mixed:
    sample: 30
    batch: [1, 1, 2]
    kv_heads: [1, 2]
    group: [1, 1, 2, 3]
    rows.lengths:
      - {queries: 1, keys: 35}
      - {queries: 4, keys: 4}
      - {queries: 17, keys: 17}
      - {queries: 3, keys: 19}
      - {queries: 8, keys: 32}
    rows.sizes: [{}, {depth: 16, width: 16}, {depth: 32, width: 32}, {depth: 5, width: 19}]
    rows.mask: [{}, {mask_batch: [1, 1]}, {masked_rows: zeros}, {for: uniform, mask: none}, {for: uniform, mask: none}]
    causal: all
    scale: [0, 0, 0.3]
invalid:
  - {why: depths differ, valid: {}, change: {k: [1, 2, 7, 9]}}
  - {why: keys and values differ in number, valid: {}, change: {v: [1, 2, 6, 8]}}
  - {why: heads that do not divide, valid: {kv_heads: 3}, change: {k: [1, 2, 7, 8], v: [1, 2, 7, 8]}}
  - {why: mask that does not broadcast, valid: {}, change: {mask: [7, 5]}}
  - {why: output as wide as the depth, valid: {width: 3}, change: {out: [1, 2, 5, 8]}}
examples:
  # The scores are 0 and 4 / sqrt(4), so the weights are those of softmax([0, 2]).
  - {types: F32, q: [[[[1, 1, 1, 1]]]], k: [[[[0, 0, 0, 0], [1, 1, 1, 1]]]], v: [[[[1, 0], [0, 1]]]], out: [[[[0.11920292, 0.8807971]]]]}
  - {types: F32, q: [[[[0], [0]]]], k: [[[[1], [2], [3]]]], v: [[[[2], [4], [9]]]], causal: top_left, out: [[[[2], [3]]]]}
  - {types: F32, q: [[[[0], [0]]]], k: [[[[1], [2], [3]]]], v: [[[[2], [4], [9]]]], causal: bottom_right, out: [[[[3], [5]]]]}
  - {types: F32, q: [[[[1]]]], k: [[[[2], [4]]]], v: [[[[1], [5]]]], mask: [1, 0], scale: 0.5, out: [[[[3]]]]}
  - types: F32+BOOL
    q: [[[[1]], [[1]], [[1]], [[1]]]]
    k: [[[[1]], [[1]]]]
    v: [[[[7]], [[9]]]]
    mask: [[[true]], [[true]], [[true]], [[false]]]
    masked_rows: zeros
    out: [[[[7]], [[7]], [[9]], [[0]]]]
