version: 1
operator: channel_shuffle
summary: Interleaves groups of channels.
semantics: With `members` channels in each group, output channel m * groups + g is input channel g * members + m.
inputs:
  x: {shape: [before, groups*members, after]}
attributes:
  groups: {summary: "The number of groups, which divides the channels.", type: int}
  axis: {summary: "The axis of the channels: -1 for NHWC, and 1 for NCHW.", type: int, default: -1}
types: {use: number_types}
reference: opcert_reference.operators.movement:channel_shuffle
accuracy: moved
defaults: {before: [1, 2, 3], groups: 3, members: 4, after: [], quantization: shared}
groups:
  use: moving_groups
  crossed:
    groups: [2, 3, 4, 8]
    members: [2, 3, 5]
    rows: [{}, {before: [2], after: [2, 3], axis: 1}]
  one_group: {rows: [{groups: 1}, {members: 1}]}
  axes:
    - {x: [[6, 6, 6]], axis: [0, 1, 2, -2, -3]}
    - {x: [[12], [2, 12], [2, 1, 2, 3, 6]]}
  # Two, three and four groups have vector kernels of their own.
  tails:
    - {before: [[2]], groups: [2, 3, 4], members: [7, 16, 17, 33]}
    - {before: [[1]], axis: 1, after: [[1, 1], [1, 7], [4, 4], [3, 11]]}
  empty: {rows: [{before: [0, 2, 3]}, {before: [2], after: [0, 3], axis: 1}]}
  large: {before: [[1]], groups: 2, members: 32771}
  mixed:
    use: mixed_moving
    sample: 15
    groups: [2, 2, 3, 4]
    members: [3, 4, 8, 9]
    rows.axis: [{}, {before: [2, 1, 1]}, {before: [1], after: [3, 3], axis: 1}, {before: [2], after: [2, 4], axis: -3}]
invalid:
  - {why: groups do not divide the channels, valid: {}, change: {groups: 5}}
  - {why: no groups, valid: {}, change: {groups: 0}}
  - {why: axis out of range, valid: {}, change: {axis: 4}}
examples:
  - {types: S32, x: [1, 2, 3, 4, 5, 6], groups: 2, out: [1, 4, 2, 5, 3, 6]}
  - {types: S32, x: [[1], [2], [3], [4], [5], [6]], groups: 3, axis: 0, out: [[1], [3], [5], [2], [4], [6]]}
