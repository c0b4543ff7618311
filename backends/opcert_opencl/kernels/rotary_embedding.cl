// The free lane picks the tables' row, and lane 3 their column.
$kernel(int pairs, int interleaved) {
    float value = $x[at];
    if (at.s3 < 2 * pairs) {
        const int gap = interleaved ? 1 : pairs, sense = at.s3 / gap % 2 ? 1 : -1;
        int8 partner = at, angle = with_free_lane(at, $positions[at]);
        partner.s3 -= sense * gap;
        angle.s3 = interleaved ? at.s3 / 2 : at.s3 % pairs;
        value = value * $cos[angle] + sense * $x[partner] * $sin[angle];
    }
    $out[at] = value;
}
