// The divisor counts the taps from `counted_from` up to `counted_to`.
$kernel(int8 order, int4 size, int4 taps, int4 stride, int4 before, int4 counted_from, int4 counted_to) {
    const int8 out = in_volume(at, order);
    $total total = 0;
    int count = 0;
    for (int4 tap = 0; tap.x < taps.x; tap = next_tap(tap, taps)) {
        const int4 from = tap_position(out.lo, tap - before, stride);
        count += between(from, counted_from, counted_to);
        if (!between(from, (int4)0, size)) continue;
        const $total units = $x.units[voxel(out.s4, from, out.s5)];
        total += $term;
    }
    $out[at] = $result;
}
