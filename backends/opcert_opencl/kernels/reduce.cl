// The view of x has the output's lanes, and those of `row`.
$team_kernel(int count, $number start) {
    TEAM_MEMORY($accumulator);
    $accumulator totals[LANES], values[LANES];
    EACH(lane, LANES) totals[lane] = start;
    EACH_TURN {
        const Run run = ROW_RUN;
        $lanes(run) values[lane] = OWN_RUN ? $element : start;
        EACH_LANE(run) totals[lane] = $combine(totals[lane], $term);
    }
    FOLD(totals, $combine)
    if (member || seat >= items) return;
    const Run results = ALONG_ROW ? run_from(at, step, 0, 1) : run_from(at, step, coordinate(at, step), size);
    $lanes(results) $out = $result;
}
