// The divisor counts the taps from the position in the low half of `counted` up to that in the high half.
$kernel(int8 order, int16 window, int4 taps, int8 counted) {
    const int8 out = in_volume(at, order);
    $total total = 0;
    int count = 0;
    for (int4 tap = 0; tap.x < taps.x; tap = next_tap(tap, taps)) {
        const int4 from = tap_position(window, out.lo, tap);
        count += between(from, counted.lo, counted.hi);
        if (!on_input(window, from)) continue;
        const $total units = $x.units[voxel(out.s4, from, out.s5)];
        total += $term;
    }
    $out[at] = $result;
}
