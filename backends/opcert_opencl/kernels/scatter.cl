// Each element looks for its own updates, so that no two work items write one place.
$kernel(int tuples, int depth, int8 sizes, int slice, int width, int reduction) {
    enum { REPLACE, SUM, PRODUCT, GREATEST, LEAST };
    $number value = $x[at];
    for (int tuple = 0; tuple < tuples; tuple++) {
        int target = 0;
        for (int d = 0; d < depth; d++) {
            const int size = lane(sizes, d);
            target = target * size + from_start($indices[in_rows(tuple * depth + d, depth)], size);
        }
        if (target != item / slice) continue;
        const $number update = $updates[in_rows(tuple * slice + item % slice, width)];
        if (reduction == REPLACE) value = update;
        if (reduction == SUM) value = plus_$number(value, update);
        if (reduction == PRODUCT) value = times_$number(value, update);
        if (reduction == GREATEST) value = MAXIMUM(value, update);
        if (reduction == LEAST) value = MINIMUM(value, update);
    }
    $out[at] = value;
}
