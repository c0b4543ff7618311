// The divisor counts the taps from `counted_from` up to `counted_to`.
$kernel(int nchw, int8 window, int2 taps, int2 counted_from, int2 counted_to) {
    const int4 out = to_nhwc(at, nchw);
    $total total = 0;
    int count = 0;
    for (int i = 0; i < taps.x; i++) {
        for (int j = 0; j < taps.y; j++) {
            const int2 from = tap_position(window, out.s12, (int2)(i, j));
            if (on_input(window, from)) total += $x.units[pixel(out.s0, from, out.s3)];
            count += all(from >= counted_from) && all(from < counted_to);
        }
    }
    $out[at] = total * $x.scale / count;
}
