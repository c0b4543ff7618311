version: 1
operator: pad
summary: Adds elements before and after each axis.
semantics: Reflect mirrors without the edge element, symmetric with it, and edge repeats it.
inputs: [x]
attributes:
  pads: {summary: "Amounts before and after the first axis, then the second, and so on.", type: ints}
  mode: {summary: What the new elements hold., values: [constant, reflect, symmetric, edge], default: constant}
  value: {summary: The real value of constant padding. For BOOL it is 0 or 1., type: number, default: 0}
types: {use: all_types}
reference: opcert_reference.operators.movement:pad
accuracy: moved
defaults: {shape: [4, 19], pads: [1, 2, 3, 1], quantization: shared}
groups:
  use: moving_groups
  modes:
    - mode: all
      shape: [[3, 4, 5]]
      pads:
        - [0, 0, 0, 0, 0, 0]
        - [1, 0, 0, 0, 0, 0]
        - [0, 2, 0, 0, 0, 0]
        - [0, 0, 3, 1, 0, 0]
        - [0, 0, 0, 0, 1, 4]
        - [2, 1, 1, 3, 4, 0]
    - {mode: [constant, symmetric, edge], shape: [[3, 4]], pads: [[3, 3, 4, 4]]}
    - {mode: [constant, edge], shape: [[1, 2]], pads: [[5, 2, 3, 7]]}
    - {mode: all, rows: [{shape: [5], pads: [2, 3]}, {shape: [2, 3, 4, 3], pads: [0, 0, 1, 2, 2, 1, 0, 0]}]}
    - {mode: all, shape: [[2, 2, 3, 2, 3]], pads: [[1, 0, 0, 1, 2, 0, 1, 1, 0, 2]]}
  tails: {mode: [constant, reflect], pads: [[0, 1, 1, 2]], shape: [[2, 3], [2, 7], [2, 8], [2, 15], [2, 17], [2, 33], [2, 67]]}
  value:
    - {except: BOOL, value: [3, 2]}
    - {for: BOOL, value: 1}
    - {for: [float, quantized], value: [-1.3, 0.7]}
    - {for: S8, value: -128}
    - {for: [S32, S64], value: [-7, 16777217]}
    - {for: S64, value: 9007199254740993}
    - {for: float, value: -.inf, stimuli: infinity}
  empty:
    - {shape: [[0, 3]], pads: [[0, 0, 1, 1]]}
    - {shape: [[0, 3]], pads: [[1, 2, 0, 1]], rows: [{except: BOOL, value: 2}, {for: BOOL, value: 1}]}
  large:
    - {shape: [[65537]], pads: [[1, 2]], mode: reflect}
    - {shape: [[2]], pads: [[65537, 1]], rows: [{except: BOOL, value: 2}, {for: BOOL, value: 1}]}
  quantization: {for: quantized, quantization: [distinct, ends], value: [0, 0.7]}
  mixed:
    use: mixed_moving
    sample: 30
    shape: [[3, 4, 5], [4, 3, 16], [3, 9, 3]]
    pads: [[0, 0, 1, 1, 0, 0], [0, 0, 0, 0, 2, 1], [2, 0, 0, 0, 0, 0], [1, 2, 2, 1, 0, 0], [0, 1, 2, 0, 1, 2]]
    rows.mode:
      - {}
      - {except: BOOL, value: 3}
      - {for: BOOL, value: 1}
      - {for: [float, quantized], value: -1.3}
      - {mode: reflect}
      - {mode: symmetric}
      - {mode: edge}
invalid:
  - {why: too few amounts, valid: {}, change: {pads: [1, 2]}}
  - {why: reflects more than there is, valid: {shape: [3], pads: [3, 0]}, change: {mode: reflect}}
examples:
  - {types: S32, x: [1, 2, 3], pads: [2, 1], value: 9, out: [9, 9, 1, 2, 3, 9]}
  - {types: BOOL, x: [false, true], pads: [1, 2], value: 1, out: [true, false, true, true, true]}
  - {types: S32, x: [1, 2, 3], pads: [2, 1], mode: reflect, out: [3, 2, 1, 2, 3, 2]}
  - {types: S32, x: [1, 2, 3], pads: [2, 1], mode: symmetric, out: [2, 1, 1, 2, 3, 3]}
  - {types: S32, x: [1, 2, 3], pads: [2, 1], mode: edge, out: [1, 1, 1, 2, 3, 3]}
