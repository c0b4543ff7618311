// The variance takes a pass of its own, since the mean of squares cancels on rows far from zero.
$kernel(int8 row, int count, float epsilon) {
    float total = 0, squares = 0;
    for (int i = 0; i < count; i++) total += $x[at + unravel(i, row)];
    const float mean = total / count;
    for (int i = 0; i < count; i++) {
        const float centred = $x[at + unravel(i, row)] - mean;
        squares += centred * centred;
    }
    const float gain = rsqrt(squares / count + epsilon);
    for (int i = 0; i < count; i++) {
        const int8 each = at + unravel(i, row);
        $out[each] = ($x[each] - mean) * gain * $scale[each] + $offset[each];
    }
}
