# Groups of the operators that convert to or from codes.
version: 1

# A scalar has no channels, and an empty channel axis no scales.
channel_groups:
  ranks: {shape: {use: ranks}, except: "*PER_CHANNEL*"}
  empty: {shape: {use: empty_shapes}, except: "*PER_CHANNEL*"}
  channels:
    for: "*PER_CHANNEL*"
    rows:
      - {shape: [3, 19], channel_axis: 0}
      - {shape: [3, 19], channel_axis: 1}
      - {shape: [5, 5], channel_axis: 1}
      - {shape: [3, 0], channel_axis: 0}
      - {shape: [4, 3, 3, 5], channel_axis: 0}
      - {shape: [2, 3, 4, 5], channel_axis: 1}
      - {shape: [2, 3, 4, 5], channel_axis: 2}
      - {shape: [1, 3, 3, 17], channel_axis: 3}
