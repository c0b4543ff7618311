// The view of x has the output's axes first, and then the `count` elements of `row`.
$kernel(int8 row, int count, $number start) {
    $accumulator total = start;
    for (int i = 0; i < count; i++) {
        const $accumulator term = $element[at + unravel(i, row)];
        total = $combined;
    }
    $out[at] = $result;
}
