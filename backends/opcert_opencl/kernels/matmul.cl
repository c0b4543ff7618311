// The free lane runs along the summed axis of a and of b.
$kernel(int terms, int columns) {
    $total total = 0;
    for (int k = 0; k < terms; k++) {
        const int8 term = with_free_lane(at, k);
        total += $product;
    }
    $out[at] = $result;
}
