// Each output looks for its index in the windows that cover it, so nothing has to be cleared first.
$kernel(int8 order, int16 window, int4 taps, int width) {
    const int8 out = in_volume(at, order);
    float value = 0;
    for (int4 tap = 0; tap.x < taps.x; tap = next_tap(tap, taps)) {
        const int4 from = source_position(window, out.lo, tap);
        if (!on_input(window, from)) continue;
        const int8 source = voxel(out.s4, from, out.s5);
        if ($indices[source] == out.s1 * width + out.s2) value = $x[source];
    }
    $out[at] = value;
}
