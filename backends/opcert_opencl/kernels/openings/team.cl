// A team for each part of each row; see library/teams.cl. Its members lie `spacing` work items apart.
// A team past the last repeats that one and stores nothing, since all must reach the barriers.
$kernel(int items, int8 extent, int8 rows, int team, int spacing, int8 step, int size, int8 row, int8 row_runs,
        int runs, int part_runs) {
    const uint thread = get_global_id(0);
    const int member = thread / spacing % team, seat = thread / spacing / team * spacing + thread % spacing;
    if (!TEAMS && seat >= items) return;
    int part = min(seat, items - 1);
    const int8 at = unravel(peel(&part, extent.s1), rows) * (ALONG_ROW ? 1 : in_runs(step));
    const int first_run = extent.s0 > 1 ? part * part_runs : 0, own_runs = min(part_runs, runs - first_run);
    const int turns = (part_runs + team - 1) / team;
}
