version: 1
operator: slice
summary: Takes x[start:end:step] along some axes, as NumPy does.
semantics: >-
  A negative start or end has the axis's size added. Both are then clamped: to [0, size] if the step is positive,
  and to [-1, size - 1] if it is negative. The result holds the elements at start, start + step and so on, short of the end,
  and may be empty. Other axes are kept whole. `origin`, if present, holds a start for each of `axes`, negative ones
  counting from the end. It moves the window, whose shape the attributes still decide; a window that leaves x is undefined.
inputs:
  x: {}
  origin: {type: S32, optional: true}
attributes:
  axes: {summary: The axes that are sliced; negative ones count from the end., type: ints}
  starts: {summary: The first position on each of them., type: ints}
  ends: {summary: "The position at which each stops, which is not taken.", type: ints}
  steps: {summary: "The distance between positions, of either sign.", type: ints}
types: {use: all_types}
reference: opcert_reference.operators.indexing:sliced
domain: opcert_reference.operators.indexing:slice_domain
accuracy: moved
defaults: {shape: [5, 23], origin: none, axes: [0, 1], starts: [1, 2], ends: [4, 21], steps: [1, 1], quantization: shared}
groups:
  use: moving_groups
  ends:
    shape: [[7, 7]]
    axes: [[0], [1]]
    rows:
      - {starts: [-7], ends: [-1], steps: [1]}
      - {starts: [-1], ends: [7], steps: [1]}
      - {starts: [-9], ends: [9], steps: [3]}
      - {starts: [1], ends: [6], steps: [2]}
      - {starts: [6], ends: [0], steps: [-1]}
      - {starts: [-2], ends: [-8], steps: [-1]}
      - {starts: [7], ends: [-7], steps: [-2]}
      - {starts: [9], ends: [-9], steps: [-3]}
      - {starts: [0], ends: [-8], steps: [-1]}
  # Exporters write an open end as the largest or the least integer.
  open_ends:
    shape: [[2, 7]]
    axes: [[1]]
    rows:
      - {starts: [2], ends: [2147483647], steps: [2]}
      - {starts: [2], ends: [9223372036854775807], steps: [2]}
      - {starts: [-2], ends: [-2147483648], steps: [-2]}
      - {starts: [-2], ends: [-9223372036854775808], steps: [-2]}
      - {starts: [3], ends: [7], steps: [2147483647]}
  grid:
    - for: F32
      shape: [[4, 4]]
      axes: [[1]]
      starts: [[-5], [-4], [-1], [0], [2], [4]]
      ends: [[-5], [-4], [-1], [0], [3], [5]]
      steps: [[2], [-1]]
    - tier: full
      shape: [[4, 4]]
      axes: [[0], [-1]]
      starts: [[-5], [-4], [-2], [-1], [0], [1], [3], [4], [5]]
      ends: [[-5], [-4], [-2], [-1], [0], [1], [3], [4], [5]]
      steps: [[1], [3], [-1], [-2]]
      for: [F32, QASYMM8]
  axes:
    rows:
      - {shape: [9], axes: [-1], starts: [2], ends: [7], steps: [1]}
      - {shape: [4, 5, 6], axes: [1], starts: [1], ends: [3], steps: [1]}
      - {shape: [4, 5, 6], axes: [2, -3], starts: [1, 0], ends: [6, 3], steps: [2, 1]}
      - {shape: [4, 5, 6], axes: [0, 1, 2], starts: [3, 2, 5], ends: [4, 3, 6], steps: [1, 1, 1]}
      - {shape: [2, 6, 7, 3], axes: [1, 2], starts: [1, 0], ends: [6, 7], steps: [2, 3]}
      - {shape: [3, 4, 5, 6], axes: [0, 1, 2, 3], starts: [1, 3, 0, 4], ends: [3, 0, 5, 0], steps: [1, -1, 2, -3]}
      - {shape: [3, 3, 4, 3, 5], axes: [0, 2, 4], starts: [2, 1, 1], ends: [0, 3, 5], steps: [-1, 1, 2]}
  tails:
    shape: [[2, 70]]
    axes: [[1]]
    rows:
      - {starts: [3], ends: [6], steps: [1]}
      - {starts: [3], ends: [11], steps: [1]}
      - {starts: [1], ends: [16], steps: [1]}
      - {starts: [37], ends: [70], steps: [1]}
      - {starts: [0], ends: [65], steps: [1]}
      - {starts: [37], ends: [70], steps: [2]}
      - {starts: [1], ends: [65], steps: [2]}
      - {starts: [16], ends: [-71], steps: [-1]}
      - {starts: [69], ends: [2], steps: [-1]}
  moved:
    - shape: [[7, 9]]
      constant: [none, origin]
      origin: [[2]]
      rows:
        - {starts: [0, 0], ends: [2, 2]}
        - {starts: [0, 0], ends: [1, 1]}
        - {starts: [0, 0], ends: [5, 6], steps: [2, 3]}
        - {starts: [2, 5], ends: [0, 0], steps: [-1, -2]}
        - {starts: [0, 4], ends: [3, 0], steps: [1, -1], axes: [-1, 0]}
    - {shape: [[3, 9, 4]], origin: [[1]], axes: [[1], [-1]], starts: [[0]], ends: [[2]], steps: [[1]], constant: [none, x]}
    - {origin: [[2]], rows: [{gaps: x}, {unaligned: origin}]}
  empty:
    - shape: [[3, 7]]
      axes: [[1]]
      rows:
        - {starts: [3], ends: [3], steps: [2]}
        - {starts: [4], ends: [3], steps: [2]}
        - {starts: [3], ends: [4], steps: [-2]}
        - {starts: [7], ends: [9], steps: [1]}
        - {starts: [3], ends: [2147483647], steps: [-1]}
        - {starts: [-8], ends: [-9], steps: [-1]}
    - {shape: [[0, 23], [5, 0]]}
  large:
    shape: [[65541]]
    axes: [[0]]
    rows: [{starts: [65539], ends: [1], steps: [-1]}, {starts: [65537], ends: [65540], steps: [1]}]
  mixed:
    use: mixed_moving
    sample: 20
    shape: [[6, 7, 8], [2, 7, 6, 16], [7, 6, 19]]
    axes: [[1, 2], [-1, -2], [-3, -1]]
    rows.window:
      - {starts: [1, 2], ends: [5, 6]}
      - {starts: [0, -4], ends: [99, -1]}
      - {starts: [0, 1], ends: [99, 99], steps: [2, 2]}
      - {starts: [-1, 1], ends: [-99, 4], steps: [-1, 1]}
      - {starts: [2, 5], ends: [3, 0], steps: [1, -2]}
    origin: [none, none, [2]]
invalid:
  - {why: step of zero, valid: {}, change: {steps: [1, 0]}}
  - {why: axis out of range, valid: {}, change: {axes: [0, 2]}}
  - {why: axis named twice, valid: {shape: [9, 9], starts: [0, 0], ends: [9, 4]}, change: {axes: [1, -1]}}
  - {why: too few ends, valid: {}, change: {ends: [4]}}
  - {why: origin of another length, valid: {origin: [2]}, change: {origin: [1]}}
  - {why: output that rounds the count down, valid: {steps: [1, 2]}, change: {out: [3, 9]}}
examples:
  - {types: S32, x: [10, 11, 12, 13, 14], axes: [0], starts: [-4], ends: [99], steps: [2], out: [11, 13]}
  - {types: S32, x: [10, 11, 12, 13, 14], axes: [0], starts: [99], ends: [-99], steps: [-2], out: [14, 12, 10]}
  - {types: S32, x: [10, 11, 12, 13, 14], axes: [0], starts: [-6], ends: [-99], steps: [-1], out: []}
  - {types: S32, x: [[1, 2, 3], [4, 5, 6]], origin: [-2], axes: [1], starts: [0], ends: [2], steps: [1], out: [[2, 3], [5, 6]]}
