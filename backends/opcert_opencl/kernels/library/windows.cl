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

// The input's position that an output reads. `offset` is a tap times the dilation, less the padding before.
int4 tap_position(int4 out, int4 offset, int4 stride) {
    return out * stride + offset;
}

// The input's position whose window has an output at that offset, or one outside the input if there is none.
int4 source_position(int4 out, int4 offset, int4 stride) {
    const int4 start = out - offset;
    return start % stride == 0 ? start / stride : (int4)-1;
}

// PoCL's `all` costs a pool a quarter of its time.
bool between(int4 position, int4 first, int4 end) {
    const int4 inside = (position >= first) & (position < end);
    return inside.x & inside.y & inside.z;
}
