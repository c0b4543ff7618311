// Windows move through volumes. A position is an int4 of depth, row, column and a lane that is always 0.

// The position in the low half, then the image and the channel. `order` has the lane of `at` that holds each.
int8 in_volume(int8 at, int8 order) {
    return shuffle(at, as_uint8(order));
}

int8 voxel(int image, int4 position, int channel) {
    return (int8)(image, position.xyz, channel, (int3)0);
}

// After the last tap, the depth is that of the window.
int4 next_tap(int4 tap, int4 taps) {
    if (++tap.z < taps.z) return tap;
    tap.z = 0;
    if (++tap.y < taps.y) return tap;
    tap.y = 0;
    tap.x++;
    return tap;
}

// PoCL's `all` would cost a pool a quarter of its time.
bool between(int4 position, int4 first, int4 end) {
    const int4 inside = (position >= first) & (position < end);
    return inside.x & inside.y & inside.z;
}

// A window holds its stride, its dilation, the padding before it and the input's size, each as a position.
int4 shift(int16 window, int4 out, int4 tap) {
    return out * window.s0123 + tap * window.s4567;
}

// Where in the input an output's tap lies.
int4 tap_position(int16 window, int4 out, int4 tap) {
    return shift(window, out, tap) - window.s89ab;
}

// Where windows lie in the output: the input whose tap lands on `out`, or a position outside if none does.
int4 source_position(int16 window, int4 out, int4 tap) {
    const int4 start = out + window.s89ab - tap * window.s4567;
    return start % window.s0123 == 0 ? start / window.s0123 : (int4)-1;
}

bool on_input(int16 window, int4 position) {
    return between(position, (int4)0, window.scdef);
}

// The nearest position on the input, which must not be empty.
int4 nearest_on_input(int16 window, int4 position) {
    return (int4)(clamp(position.xyz, (int3)0, window.scde - 1), 0);
}

// The taps from the position in the low half of `counted` up to that in the high half, of a window with no dilation.
int counted_taps(int16 window, int4 out, int4 taps, int8 counted) {
    const int4 first = tap_position(window, out, (int4)0);
    const int4 spans = max(min(first + taps, counted.hi) - max(first, counted.lo), (int4)0);
    return spans.x * spans.y * spans.z;
}

// Up to seven taps along an axis are unrolled.
#if SPECIALIZED
#define EACH_TAP(tap, taps) _Pragma("unroll 7") for (int tap = 0; tap < taps; tap++)
#else
#define EACH_TAP EACH
#endif

#define FILTER_STEP (int8)(1, 0, 0, 0, 0, 0, 0, 0)
#define CHANNEL_STEP (int8)(0, 0, 0, 0, 1, 0, 0, 0)

// As a product, a convolution has a term for each channel of each tap, and the channels are rounded up to whole runs.
// The result holds a term's tap, and then its channel.
int4 split_term(int term, int4 taps, int channels) {
    int4 parts;
    parts.w = peel(&term, (max(channels, 1) + LANES - 1) / LANES * LANES);
    parts.z = peel(&term, taps.z);
    parts.y = peel(&term, taps.y);
    parts.x = term;
    return parts;
}

Run channel_run(int outer, int4 position, int set, int channel, int channels) {
    return run_from(voxel(outer, position, set * channels + channel), CHANNEL_STEP, channel, channels);
}
