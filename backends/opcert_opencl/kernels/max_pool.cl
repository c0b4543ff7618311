$kernel(int8 order, int16 window, int4 taps, $number lowest) {
    const int8 out = in_volume(at, order);
    $number largest = lowest;
    for (int4 tap = 0; tap.x < taps.x; tap = next_tap(tap, taps)) {
        const int4 from = tap_position(window, out.lo, tap);
        if (on_input(window, from)) largest = MAXIMUM(largest, $x[voxel(out.s4, from, out.s5)]);
    }
    $out[at] = largest;
}
