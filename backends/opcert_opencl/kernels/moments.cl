// The variance takes a pass of its own, since the mean of squares cancels on rows far from zero.
// Rows tile the tensor, so a row may be part of an axis, as a group of channels is.
$kernel(int8 row, int count, float epsilon, int scaled) {
    const int8 first = at * row;
    float total = 0, squares = 0;
    for (int i = 0; i < count; i++) total += $x[first + unravel(i, row)];
    const float centre = $centre;
    for (int i = 0; i < count; i++) {
        const float centred = $x[first + unravel(i, row)] - centre;
        squares += centred * centred;
    }
    const float gain = rsqrt(squares / count + epsilon);
    for (int i = 0; i < count; i++) {
        const int8 each = first + unravel(i, row);
        $out[each] = ($x[each] - centre) * gain * (scaled ? $scale[each] : 1) + $addend;
    }
}
