// `channels` and `filters` are those of one group. Padding is real zero, so its taps are skipped.
$kernel(int8 order, int16 window, int4 taps, int channels, int filters) {
    const int8 out = in_volume(at, order);
    const int filter = out.s5, first_channel = filter / filters * channels;
    $total total = 0;
    for (int4 tap = 0; tap.x < taps.x; tap = next_tap(tap, taps)) {
        const int4 from = $position(window, out.lo, tap);
        if (!on_input(window, from)) continue;
        for (int c = 0; c < channels; c++)
            total += $x.units[voxel(out.s4, from, first_channel + c)] * $weights.units[voxel(filter, tap, c)];
    }
    $out[at] = $result;
}
