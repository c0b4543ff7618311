version: 1
operator: range
summary: The values start, start + step and so on, short of a limit.
semantics: >-
  Element i is start + i * step, and there are max(ceil((limit - start) / step), 0) of them. For an integer type, each
  attribute is a value of that type. No case has a count that rounding the attributes or the quotient could change.
inputs: []
attributes:
  start: {summary: The first value., type: number, default: 0}
  limit: {summary: "The value at which it stops, which is not included.", type: number}
  step: {summary: "The difference between neighbours, of either sign.", type: number, default: 1}
types: [{use: floats}, {use: integers}, QASYMM8]
reference: opcert_reference.operators.source:progression
accuracy: {rule: own, function: opcert_reference.operators.source:progression_bound}
defaults: {limit: 19}
groups:
  tails: {start: 1, limit: [2, 3, 4, 5, 6, 8, 9, 10, 16, 17, 18, 32, 33, 34, 64, 65, 66, 127]}
  counts:
    - {start: 3, step: [2, 7], limit: [4, 16, 17, 18]}
    - {except: U8, start: 9, step: [-1, -5], limit: [8, 0, -10, -11, -12]}
    - {except: U8, start: -20, step: 3, limit: [-5, -4, 31]}
  fractions:
    for: [float, quantized]
    rows:
      - {start: 0.5, step: 0.25, limit: 17.25}
      - {start: 2, step: -0.375, limit: -7}
      - {step: 0.1, limit: 1.95}
      - {step: 0.1001, limit: 1.95}
      - {start: -1.3, step: 0.7, limit: 9.5}
      - {start: 1.1, step: -0.3, limit: -4.15}
      - {start: 0.001, step: 0.0007, limit: 0.01}
  long:
    rows:
      - {for: F32, step: 0.01, limit: 10.305}
      - {for: [F32, S16, S32, S64], start: -700, step: 3, limit: 2391}
      # A running sum in the type itself sticks.
      - {for: F16, limit: 4096}
      - {for: BF16, limit: 1024}
  limits:
    rows:
      - {for: U8, start: 100, step: 11, limit: 255}
      - {for: S8, start: -128, step: 15, limit: 127}
      - {for: S8, start: 127, step: -128, limit: -128}
      - {for: S16, start: -32768, step: 3855, limit: 32767}
      - {for: S16, start: 32767, step: -3001, limit: -32768}
      - {for: [S32, S64], start: 16777217, step: 2, limit: 16777254}
      - {for: [S32, S64], step: 16777217, limit: 50331652}
      - {for: [S32, S64], start: 2147483600, step: 5, limit: 2147483647}
      - {for: [S32, S64], start: -2147483648, step: 252645137, limit: 2147483647}
      - {for: S64, start: 9007199254740993, step: 2, limit: 9007199254741030}
      - {for: S64, start: -9223372036854775800, step: -3, limit: -9223372036854775808}
      - {for: S64, start: 5, step: 4294967297, limit: 81604378624}
      - {for: F32, start: 16777197, limit: 16777216}
      - {for: [F32, BF16], start: -1e30, step: 3e29, limit: 1.25e30}
      - {for: F16, start: 32768, step: 2048, limit: 65504}
  strides: {unaligned: out}
  empty: {rows: [{limit: 0}, {start: 5, limit: 4, step: 2}, {start: 9, limit: 2}]}
  empty_backwards: {except: U8, step: -2, limit: [0, 1, 9]}
  large: {for: [F32, S32, S64], start: 3, limit: 65540}
  mixed: {except: U8, sample: 10, start: [-9, 0, 5], rows: [{step: 1, limit: 40}, {step: 3, limit: 101}, {step: -2, limit: -70}], unaligned: [none, none, out]}
invalid:
  - {why: step of zero, valid: {}, change: {step: 0}}
  - {why: output that includes the limit, valid: {}, change: {out: [20]}}
  - {why: output that rounds the count down, valid: {step: 2}, change: {out: [9]}}
  - {why: step that is not whole, for: integer, valid: {step: 2, limit: 4}, change: {step: 2.5}}
examples:
  - {types: S32, start: 10, limit: 3, step: -3, out: [10, 7, 4]}
  - {types: F32, start: 0.5, limit: 1.25, step: 0.25, out: [0.5, 0.75, 1]}
  - {types: S32, start: 3, limit: 1, out: []}
