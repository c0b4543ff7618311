# Groups of the operators that move the elements of x, at the spec's default shapes.
version: 1

moving_groups:
  strides: {rows: [{gaps: x}, {gaps: out}, {unaligned: x}, {unaligned: out}]}
  constant: {constant: all}
  limits: {stimuli: extremes}
  specials: {for: float, stimuli: [nan, infinity]}
