// Each element is read before its result is stored, which may be in its place.
$kernel(int8 row, int count, int exclusive, int reverse) {
    $total total = 0;
    for (int i = 0; i < count; i++) {
        const int8 each = at + unravel(reverse ? count - 1 - i : i, row);
        const $total before = total;
        total += $x.units[each];
        $out[each] = exclusive ? before : total;
    }
}
