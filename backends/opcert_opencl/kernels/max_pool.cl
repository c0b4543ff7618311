$kernel(int8 order, int4 size, int4 taps, int4 stride, int4 dilation, int4 before, $number lowest) {
    const int8 out = in_volume(at, order);
    $number largest = lowest;
    for (int4 tap = 0; tap.x < taps.x; tap = next_tap(tap, taps)) {
        const int4 from = tap_position(out.lo, tap * dilation - before, stride);
        if (between(from, (int4)0, size)) largest = MAXIMUM(largest, $x[voxel(out.s4, from, out.s5)]);
    }
    $out[at] = largest;
}
