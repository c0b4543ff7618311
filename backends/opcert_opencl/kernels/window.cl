// A work item computes a run of channels in each of ROWS pixels, one below the other. Padding is read as the nearest
// pixel and then replaced, so that no load depends on a branch: unrolled, a load that windows share is then made once.
$kernel(int8 order, int16 window, int4 taps, int8 step, int8 row_step, int height, int depth, $parameters) {
    const int8 first = at * (in_runs(step) + row_step * (ROWS - 1));
    const int8 out = in_volume(first, order);
    const int layers = on_input(window, (int4)0) ? taps.x : 0;
    $accumulator totals[ROWS][LANES], values[LANES];
    EACH(row, ROWS) EACH(lane, LANES) totals[row][lane] = $start;
    for (int layer = 0; layer < layers; layer++) EACH_TAP(across, taps.z) EACH_TAP(down, taps.y) EACH(row, ROWS) {
        const int4 tap = (int4)(layer, down, across, 0);
        const int4 from = tap_position(window, out.lo, (int4)0) + shift(window, (int4)(0, row, 0, 0), tap);
        const Run source = channel_run(out.s4, nearest_on_input(window, from), 0, out.s5, depth);
        const Run filters = run_from(voxel(out.s5, tap, 0), FILTER_STEP, out.s5, depth);
        $lanes(source) values[lane] = on_input(window, from) ? $element : $start;
        $lanes(filters) totals[row][lane] = $combine(totals[row][lane], $term);
    }
    EACH(row, ROWS) {
        const int4 position = out.lo + (int4)(0, row, 0, 0);
        if (beyond(position.y, height, ROWS)) continue;
        $lanes(run_from(first + row * row_step, step, out.s5, depth)) $out = $result;
    }
}
