version: 1
operator: bitwise_not
summary: x with every bit turned.
semantics: Signed integers are in two's complement.
inputs: [x]
types: {use: integers}
reference: opcert_reference.operators.logic:bitwise_not
accuracy: exact
groups: {use: [unary_groups, unary_in_place_groups]}
invalid: {use: unary_invalid}
examples:
  - {types: U8, x: [0, 12], out: [255, 243]}
  - {types: S32, x: [0, -13], out: [-1, 12]}
