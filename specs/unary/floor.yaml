version: 1
operator: floor
summary: The largest whole number that is not above x.
inputs: [x]
types: {use: floats}
reference: opcert_reference.operators.unary:floor
accuracy: exact
groups: {use: [unary_groups, unary_float_groups, unary_in_place_groups]}
invalid: {use: unary_invalid}
examples:
  - {types: F32, x: [1.5, -1.5, -2, 4294967296], out: [1, -2, -2, 4294967296]}
