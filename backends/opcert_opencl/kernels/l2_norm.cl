$kernel(int8 row, int count, float epsilon) {
    float squares = 0;
    for (int i = 0; i < count; i++) {
        const float value = $x[at + unravel(i, row)];
        squares += value * value;
    }
    const float gain = rsqrt(MAXIMUM(squares, epsilon));
    for (int i = 0; i < count; i++) {
        const int8 each = at + unravel(i, row);
        $out[each] = $x[each] * gain;
    }
}
