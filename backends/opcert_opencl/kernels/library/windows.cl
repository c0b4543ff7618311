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
// This is where in the input an output's tap lies.
int4 tap_position(int16 window, int4 out, int4 tap) {
    return out * window.s0123 + tap * window.s4567 - window.s89ab;
}

// Where windows lie in the output: the input whose tap lands on `out`, or a position outside if none does.
int4 source_position(int16 window, int4 out, int4 tap) {
    const int4 start = out + window.s89ab - tap * window.s4567;
    return start % window.s0123 == 0 ? start / window.s0123 : (int4)-1;
}

bool on_input(int16 window, int4 position) {
    return between(position, (int4)0, window.scdef);
}
