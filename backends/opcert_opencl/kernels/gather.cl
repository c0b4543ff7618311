// A walk over x, moved by a tuple of indices. The free lane runs along the tuple.
$kernel(int8 walk, int width, int depth, int8 sizes, int8 strides) {
    int from = locate(walk, at);
    for (int d = 0; d < depth; d++) {
        from += from_start($indices[with_free_lane(at, d)], lane(sizes, d)) * lane(strides, d);
    }
    $out[at] = $x[in_rows(from, width)];
}
