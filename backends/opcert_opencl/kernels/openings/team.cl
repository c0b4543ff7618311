// A team for each coordinate in `extent`; see library/teams.cl. Its members lie `spacing` work items apart.
// A team past the last item repeats that one and stores nothing, since all must reach the barriers.
// Where rows are cut into parts, the coordinate along `part_step` says which part, and the last may be short.
$kernel(int items, int8 extent, int team, int spacing, int8 step, int size, int8 row, int8 row_span, int runs,
        int8 part_step, int part_runs) {
    const uint thread = get_global_id(0);
    const int member = thread / spacing % team, seat = thread / spacing / team * spacing + thread % spacing;
    if (!TEAMS && seat >= items) return;
    const int8 at = unravel(min(seat, items - 1), extent) * (ALONG_ROW ? 1 : in_runs(step));
    const int first_run = coordinate(at, part_step) * part_runs, own_runs = min(part_runs, runs - first_run);
    const int turns = (part_runs + team - 1) / team;
}
