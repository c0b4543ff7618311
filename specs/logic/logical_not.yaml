version: 1
operator: logical_not
summary: Whether x is false.
semantics: True is stored as 1.
inputs: [x]
types: [BOOL]
reference: opcert_reference.operators.logic:logical_not
accuracy: exact
groups: {use: [unary_memory_groups, unary_in_place_groups]}
invalid: {use: unary_invalid}
examples:
  - {types: BOOL, x: [0, 1], out: [1, 0]}
