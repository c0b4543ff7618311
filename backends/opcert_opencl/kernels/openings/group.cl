// A work group for each coordinate in `extent`.
$kernel(int8 extent) {
    const int thread = get_local_id(0);
    const int8 tile = unravel(get_group_id(0), extent);
}
