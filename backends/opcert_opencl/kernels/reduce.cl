// The view of x has the output's axes first, and then the `count` elements of `row`.
$kernel(int8 row, int count) {
    $total total = 0;
    for (int i = 0; i < count; i++) total += $x.units[at + unravel(i, row)];
    $out[at] = $result;
}
