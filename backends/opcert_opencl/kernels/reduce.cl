// The view of x has the output's lanes, and those of `row`. The results of a row's parts lie along `part_step`.
$team_kernel(int count, $number start, int8 part_step) {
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
    const int8 first = at + part * part_step;
    $lanes(run_from(first, step, ALONG_ROW ? 0 : coordinate(at, step), ALONG_ROW ? 1 : size)) $out = $result;
}
