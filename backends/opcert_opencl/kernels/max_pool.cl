$kernel(int nchw, int8 window, int2 taps) {
    const int4 out = to_nhwc(at, nchw);
    float largest = -INFINITY;
    for (int i = 0; i < taps.x; i++) {
        for (int j = 0; j < taps.y; j++) {
            const int2 from = tap_position(window, out.s12, (int2)(i, j));
            if (on_input(window, from)) largest = MAXIMUM(largest, $x[pixel(out.s0, from, out.s3)]);
        }
    }
    $out[at] = largest;
}
