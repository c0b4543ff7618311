// Each output looks for its index in the windows that cover it, so nothing has to be cleared first.
$kernel(int8 order, int4 size, int4 taps, int4 stride, int4 before, int width) {
    const int8 out = in_volume(at, order);
    float value = 0;
    for (int4 tap = 0; tap.x < taps.x; tap = next_tap(tap, taps)) {
        const int4 from = source_position(out.lo, tap - before, stride);
        if (!between(from, (int4)0, size)) continue;
        const int8 source = voxel(out.s4, from, out.s5);
        if ($indices[source] == out.s1 * width + out.s2) value = $x[source];
    }
    $out[at] = value;
}
