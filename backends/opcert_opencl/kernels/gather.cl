// The free lane runs along the indexed axis of x.
$kernel(int size) {
    const int index = $indices[at];
    $out[at] = $x[with_free_lane(at, index < 0 ? index + size : index)];
}
