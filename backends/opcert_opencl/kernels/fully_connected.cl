// The free lane runs along the summed axis of x and of the weights.
$kernel(int terms, int units) {
    $total total = $bias.units[at];
    for (int k = 0; k < terms; k++) {
        const int8 term = with_free_lane(at, k);
        total += $x.units[term] * $weights.units[term];
    }
    $out[at] = total * $x.scale * $weights.scale[item % units];
}
