// Coordinates are an int8. Lanes 0 to 5 are axes, and lane 6 is free for an index that a kernel works out.
// A view is an int8 too: the stride of each of those lanes in elements, then the index of the first element.

// Written out in scalars, so that a compiler can lift the lanes that stand still out of a loop.
int locate(int8 view, int8 at) {
    const int outer = view.s7 + view.s0 * at.s0 + view.s1 * at.s1 + view.s2 * at.s2;
    return outer + view.s3 * at.s3 + view.s4 * at.s4 + view.s5 * at.s5 + view.s6 * at.s6;
}

// Unsigned division by a constant takes fewer instructions.
int peel(int *index, uint size) {
    const int digit = *index % size;
    *index /= size;
    return digit;
}

int8 unravel(int index, int8 shape) {
    int8 at = 0;
    at.s5 = peel(&index, shape.s5);
    at.s4 = peel(&index, shape.s4);
    at.s3 = peel(&index, shape.s3);
    at.s2 = peel(&index, shape.s2);
    at.s1 = peel(&index, shape.s1);
    at.s0 = index;
    return at;
}

int8 with_free_lane(int8 at, int index) {
    at.s6 = index;
    return at;
}

// Spatial kernels think in NHWC, and get views that are permuted to match.
int4 to_nhwc(int8 at, int nchw) {
    return nchw ? at.s0231 : at.s0123;
}

int8 pixel(int image, int2 position, int channel) {
    return (int8)(image, position, channel, (int4)0);
}
