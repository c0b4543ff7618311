// The window reaches so far along each axis of x, whose shape is `size`.
$kernel(int4 size, int4 reach, float factor, float beta, float bias) {
    const int4 first = max(at.lo - reach, (int4)0), window = at.lo + min(reach, size - 1 - at.lo) - first + 1;
    float squares = 0;
    for (int i = 0; i < window.s0 * window.s1 * window.s2 * window.s3; i++) {
        const float value = $x[(int8)(first, (int4)0) + unravel(i, (int8)(window, (int4)1))];
        squares += value * value;
    }
    $out[at] = $x[at] * pow(bias + factor * squares, -beta);
}
