// A work item computes a run of channels for each of ROWS x COLUMNS pixels. Padding is read as the nearest pixel and
// then replaced, so that no load depends on a branch: unrolled, the loads that windows share are then made once.
$kernel(int8 order, int16 window, int4 taps, int8 step, int8 row_step, int8 column_step, int2 size, int depth,
        $parameters) {
    const int8 first = at * (in_runs(step) + row_step * (ROWS - 1) + column_step * (COLUMNS - 1));
    const int8 out = in_volume(first, order);
    const int layers = on_input(window, (int4)0) ? taps.x : 0;
    $accumulator totals[ROWS * COLUMNS][LANES];
    EACH(cell, ROWS * COLUMNS) EACH(lane, LANES) totals[cell][lane] = $start;
    for (int layer = 0; layer < layers; layer++) EACH_TAP(column, taps.z) EACH_TAP(row, taps.y) {
        const int4 tap = (int4)(layer, row, column, 0);
        EACH(cell, ROWS * COLUMNS) {
            const int4 from = tap_position(window, out.lo, (int4)0) + shift(window, IN_TILE(cell), tap);
            const Run source = channel_run(out.s4, nearest_on_input(window, from), 0, out.s5, depth);
            const Run filters = run_from(voxel(out.s5, tap, 0), FILTER_STEP, out.s5, depth);
            $accumulator values[LANES];
            $lanes(source) values[lane] = on_input(window, from) ? $element : $start;
            $lanes(filters) totals[cell][lane] = $combine(totals[cell][lane], $term);
        }
    }
    EACH(cell, ROWS * COLUMNS) {
        const int4 position = out.lo + IN_TILE(cell);
        if (beyond(position.y, size.x, ROWS) || beyond(position.z, size.y, COLUMNS)) continue;
        const Run run = run_from(first + IN_TILE(cell).y * row_step + IN_TILE(cell).z * column_step, step, out.s5, depth);
        $lanes(run) $out = $result;
    }
}
