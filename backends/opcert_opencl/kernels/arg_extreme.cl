// The view of x has the output's axes first, and then the axis of `row`. Codes are in the order of their values.
$kernel(int8 row, int count, int last) {
    int winner = 0;
    $total best = $x.units[at];
    for (int i = 1; i < count; i++) {
        const $total rival = $x.units[at + unravel(i, row)];
        if (last ? !$beats(best, rival) : $beats(rival, best)) {
            winner = i;
            best = rival;
        }
    }
    $out[at] = winner;
}
