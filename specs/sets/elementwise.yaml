# Groups and whole parts of specs that elementwise operators share. Unary ones name their input x; binary ones, a and b.
version: 1

shape_groups:
  tails: {shape: {use: vector_tails}}
  ranks: {shape: {use: ranks}}
  empty: {shape: {use: empty_shapes}}
  large:
    - {for: [F32*, S32*, BOOL*, QASYMM8, QASYMM8-*], shape: {use: large_shapes}}
    - {except: [F32*, S32*, BOOL*, QASYMM8, QASYMM8-*], shape: [[65537]]}
    - {except: [F32*, S32*, BOOL*, QASYMM8, QASYMM8-*], shape: [[65539, 1], [257, 257]], tier: full}

special_values: {for: float, stimuli: [nan, infinity], shape: [[1], [3], [8], [19], [67]]}

quantization_styles: {for: quantized, quantization: [shared, same_scale, powers, ends, narrow, tiny], shape: [[67], [7, 37]]}

# A kernel may skip requantizing after a look at one operand alone.
one_shared: {for: quantized, quantization: [like_first, like_last]}

# Neighbours with the same input parameters, for a table that is kept under too short a key.
same_table: {for: quantized, quantization: pinned, shape: [[259]]}

unary_memory_groups:
  use: shape_groups
  constant: {constant: x, shape: [[19]]}
  strides: {rows: [{gaps: x}, {gaps: out}, {unaligned: x}, {unaligned: out}], shape: [[3, 19], [2, 3, 1]]}

unary_groups:
  use: unary_memory_groups
  limits: {stimuli: extremes, shape: [[67], [1031]]}
  every_value:
    - {for: 8-bit, stimuli: every_value, shape: [[256]]}
    - {for: [16-bit, F32*], stimuli: every_value, shape: [[65536]]}

unary_float_groups:
  specials:
    - {use: special_values}
    - {for: [F16*, BF16*], stimuli: every_pattern, shape: [[65536]]}

unary_quantized_groups:
  quantization: {use: quantization_styles}

unary_in_place_groups:
  in_place: {alias: x, shape: [[1], [7], [19], [67], [3, 35]]}

real_function_groups:
  use: [unary_groups, unary_float_groups, unary_quantized_groups, unary_in_place_groups]
  # Tables and fixed-point kernels are built for one range of inputs, and must saturate beyond it.
  spans: {for: quantized, span: [1, 32, 256], shape: [[1031]]}
  tables: {use: same_table, quantization: [pinned, pinned_inputs]}

# The code of zero, whose result is infinite and must saturate.
pole_groups:
  use: real_function_groups
  pole: {for: QASYMM8*, stimuli: every_pattern, shape: [[256]]}

binary_memory_groups:
  use: shape_groups
  broadcast: {rows: {use: broadcast_pairs}}
  constant:
    constant: [a, b]
    rows: [{a: [35], b: [35]}, {a: [3, 1], b: [3, 19]}, {a: [3, 19], b: [3, 1]}, {use: unequal_ranks}]
  same_input: {same: true, shape: [[19], [3, 35]]}
  empty_broadcast: {rows: [{a: [0], b: [1]}, {a: [], b: [0]}, {a: [3, 1], b: [1, 0]}, {a: [0, 5], b: [5]}]}
  large_broadcast: {rows: [{a: [257, 1], b: [1, 257]}, {a: [], b: [65537]}]}
  strides:
    - {rows: [{gaps: a}, {gaps: b}, {gaps: out}, {unaligned: a}, {unaligned: b}, {unaligned: out}], shape: [[3, 19]]}
    - {gaps: [a, out], a: [[2, 3, 1]], b: [[3, 1]]}

binary_integer_groups:
  use: binary_memory_groups
  limits:
    - {stimuli: extremes, shape: [[67], [79, 79]]}
    - {stimuli: extremes, rows: [{a: [79], b: []}, {a: [], b: [79]}]}
  every_pair: {for: [S8, U8, U8+U8*, QASYMM8*], stimuli: every_value, shape: [[256, 256]]}
  mixed: {use: mixed_binary}

binary_float_groups:
  specials:
    - {use: special_values}
    - {for: float, stimuli: [nan, infinity], rows: [{a: [7, 1], b: [7, 19]}, {a: [7, 19], b: [7, 1]}, {a: [19], b: []}]}

binary_groups:
  use: [binary_integer_groups, binary_float_groups]
  quantization: {use: quantization_styles}

expanding_in_place:
  - {alias: a, a: [3, 19], b: [19]}
  - {alias: a, a: [3, 19], b: [3, 1]}
  - {alias: a, a: [35], b: []}
  - {alias: b, a: [19], b: [3, 19]}
  - {alias: b, a: [3, 1], b: [3, 19]}
  - {alias: b, a: [], b: [35]}

binary_in_place_groups:
  in_place:
    - {for: uniform, alias: [a, b, both], shape: [[1], [7], [19], [67], [3, 35]]}
    - {for: uniform, rows: {use: expanding_in_place}}

arithmetic_groups:
  in_place_activation: {for: [float, quantized], alias: [a, b], shape: [[67]], activation: relu1}
  # Nearly everything saturates, so what counts is the operands that cancel exactly.
  huge_multiplier: {for: quantized, quantization: tiny, stimuli: extremes, shape: [[31, 31]]}
  # A compiler rewrites x * 0, x * 1 and x / 2, which must not change a result.
  shortcuts:
    - {focus: a, a: [[35]], b: [[]], constant: [none, b], rows: [{rest: 1}, {rest: 2}, {rest: 4}, {for: [float, S32, S64], rest: -1}]}
    - {for: float, focus: a, a: [[35]], b: [[], [35]], constant: b, rest: [0, 1], stimuli: [nan, infinity]}
    - {for: float, focus: b, a: [[]], b: [[35]], constant: a, rest: [0, 1], stimuli: [ordinary, infinity]}
  activation:
    - {for: [float, quantized], activation: [relu, relu6, relu1], rows: [{shape: [67]}, {a: [7, 19], b: [7, 1]}]}
    - {for: float, activation: [relu, relu6], stimuli: [nan, infinity], shape: [[67]]}
    - {for: integer, except: U8*, activation: [relu, relu6, relu1], stimuli: small, shape: [[67]]}
    - {for: U8*, activation: relu6, stimuli: small, shape: [[67]]}
  one_shared: {use: one_shared, shape: [[67]]}

overflow_groups:
  saturate:
    - {for: integer, except: S64, overflow: saturate, rows: [{shape: [3]}, {shape: [19]}, {shape: [67]}, {a: [7, 1], b: [7, 19]}]}
    - {for: integer, except: S64, overflow: saturate, stimuli: extremes, shape: [[79, 79]]}
    - {for: [S8, U8, U8+U8*], overflow: saturate, stimuli: every_value, shape: [[256, 256]]}

unary_invalid:
  - {why: output of another shape, valid: {shape: [2, 3]}, change: {out: [3, 2]}}

binary_invalid:
  - {why: shapes do not broadcast, valid: {a: [2, 3], b: [3]}, change: {b: [4]}}
  - {why: output smaller than the result, valid: {a: [2, 3], b: [3]}, change: {out: [3]}}
  - {why: operand of another type, for: [F32, S64, BOOL], valid: {shape: [5]}, change: {types: {b: S32}}}

in_place_invalid:
  - {why: in place on an operand that expands, for: uniform, valid: {a: [2, 3], b: [3]}, change: {alias: b}}

signed_types: [{use: floats}, S64, S32, S16, S8, {use: quantized}]

# The parts of a spec that a whole kind of operator has in common.
real_function:
  inputs: [x]
  types: {use: real_types}
  groups: {use: real_function_groups}
  invalid: {use: unary_invalid}

rounding_function:
  inputs: [x]
  types: {use: floats}
  accuracy: exact
  groups: {use: [unary_groups, unary_float_groups, unary_in_place_groups]}
  invalid: {use: unary_invalid}

binary_function:
  inputs: [a, b]
  types: {use: number_types}
  groups: {use: [binary_groups, binary_in_place_groups]}
  invalid: [{use: binary_invalid}, {use: in_place_invalid}]

choosing_function:
  use: binary_function
  semantics: NaN in either operand gives NaN.
  accuracy: exact
  defaults: {quantization: shared}
  groups:
    use: [binary_groups, binary_in_place_groups]
    quantization: {use: quantization_styles, quantization: [distinct, powers, ends, narrow]}
    one_shared: {use: one_shared, shape: [[67]]}

comparison:
  semantics: >-
    Quantized operands compare as real values. NaN is neither equal to, less than nor greater than anything, and -0
    equals 0. True is stored as 1.
  inputs: [a, b]
  output: {type: BOOL}
  types: {use: number_types}
  accuracy: comparison
  defaults: {stimuli: close, quantization: powers}
  groups:
    use: binary_groups
    quantization: {use: quantization_styles, quantization: [distinct, shared, precise, ends]}
    # A step far below one and a step above it, for kernels that rescale their operands in fixed point.
    spans: {for: quantized, span: [1, 512], shape: [[259]]}
  invalid: {use: binary_invalid}

logical_function:
  use: binary_function
  types: [BOOL]
  accuracy: exact
  defaults: {stimuli: every_sign}
  groups:
    use: [binary_memory_groups, binary_in_place_groups]
    mixed: {use: mixed_binary}

bitwise_function:
  use: binary_function
  semantics: Signed integers are in two's complement.
  types: {use: integers}
  accuracy: {rule: own, function: "opcert_reference.operators.logic:bitwise_bound"}
  groups:
    use: [binary_integer_groups, binary_in_place_groups]
    # A constant mask becomes an immediate, which is narrower than the type, and may be sign-extended.
    masks:
      focus: a
      a: [[35]]
      b: [[]]
      constant: b
      stimuli: extremes
      rows: [{rest: 85}, {except: U8, rest: -86}, {for: [S16, S32, S64], rest: 255}, {for: [S32, S64], rest: 65535}, {for: S64, rest: 4294967295}]
