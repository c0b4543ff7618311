// `channels` and `filters` are those of one group. Padding is real zero, so its taps are skipped.
$kernel(int nchw, int8 window, int2 taps, int channels, int filters) {
    const int4 out = to_nhwc(at, nchw);
    const int filter = out.s3, first_channel = filter / filters * channels;
    $total total = $bias.units[(int8)filter];
    for (int i = 0; i < taps.x; i++) {
        for (int j = 0; j < taps.y; j++) {
            const int2 tap = (int2)(i, j), from = tap_position(window, out.s12, tap);
            if (!on_input(window, from)) continue;
            for (int c = 0; c < channels; c++)
                total += $x.units[pixel(out.s0, from, first_channel + c)] * $weights.units[pixel(filter, tap, c)];
        }
    }
    $out[at] = total * $x.scale * $weights.scale[filter];
}
