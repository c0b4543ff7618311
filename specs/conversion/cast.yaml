version: 1
operator: cast
summary: Converts to another type that is not quantized.
semantics: >-
  A float truncates to an integer. Without `saturate`, a value outside an integer type's range is undefined;
  NaN to an integer always is. To BOOL, anything but zero is true.
inputs: [x]
attributes:
  saturate: {summary: A value beyond an integer type's range gives the nearest limit., type: bool, default: false}
types:
  - {x: F32, out: [F16, BF16, {use: integers}, BOOL]}
  - {x: F16, out: [F32, BF16, S32, S8, U8, BOOL]}
  - {x: BF16, out: [F32, F16, S32]}
  - {x: S64, out: [F32, F16, S32, BOOL]}
  - {x: S32, out: [F32, F16, BF16, S64, S16, S8, U8, BOOL]}
  - {x: S16, out: [F32, S32, U8]}
  - {x: S8, out: [F32, S32, U8]}
  - {x: U8, out: [F32, F16, S64, S32, S16, S8, BOOL]}
  - {x: BOOL, out: [F32, F16, S64, S32, U8]}
reference: opcert_reference.operators.conversion:cast
domain: opcert_reference.operators.conversion:cast_domain
accuracy: {rule: own, function: "opcert_reference.operators.conversion:cast_bound"}
groups:
  use: unary_groups
  specials:
    - {use: special_values, except: ["*-to-S*", "*-to-U8"]}
    - {for: ["*F16-to-*F*", F16-to-BOOL], stimuli: every_pattern, shape: [[65536]]}
  saturate:
    - for: ["*F*-to-S*", "*-to-U8", "*-to-S8", S64-to-S32, S32-to-S16]
      except: BOOL-to-U8
      saturate: true
      stimuli: extremes
      shape: [[19], [1031]]
    - {for: ["*F*-to-S*", "F*-to-U8"], saturate: true, stimuli: infinity, shape: [[19]]}
invalid: {use: unary_invalid}
examples:
  - {types: F32-to-S32, x: [1.9, -1.9], out: [1, -1]}
  - {types: F32-to-U8, x: [-3, 300, .inf], saturate: true, out: [0, 255, 255]}
  - {types: F32-to-F16, x: [2049, 2051, 65520], out: [2048, 2052, .inf]}
  - {types: F32-to-BF16, x: [257, 259], out: [256, 260]}
  - {types: F32-to-S64, x: [1e19, -1e19], saturate: true, out: [9223372036854775807, -9223372036854775808]}
  # 2^60 + 2^36 is a tie, and one more is not.
  - {types: S64-to-F32, x: [1152921573326323712, 1152921573326323713], out: [1152921504606846976, 1152921642045800448]}
