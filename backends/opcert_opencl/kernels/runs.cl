// An elementwise operator, a run at a time.
$kernel(int8 step, int size) {
    const int8 first = at * in_runs(step);
    $lanes(run_from(first, step, coordinate(first, step), size)) $out = $formula;
}
