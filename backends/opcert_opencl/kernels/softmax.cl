// Subtracting the row's largest element keeps exp from overflowing.
$kernel(int8 row, int count, float beta) {
    float largest = -INFINITY, total = 0;
    for (int i = 0; i < count; i++) largest = fmax(largest, $x[at + unravel(i, row)]);
    for (int i = 0; i < count; i++) total += exp(beta * ($x[at + unravel(i, row)] - largest));
    for (int i = 0; i < count; i++) {
        const int8 each = at + unravel(i, row);
        const float exponent = beta * ($x[each] - largest);
        $out[each] = $result;
    }
}
