// A work item for each coordinate in `extent`.
$kernel(int items, int8 extent) {
    const int item = get_global_id(0);
    if (item >= items) return;
    const int8 at = unravel(item, extent);
}
