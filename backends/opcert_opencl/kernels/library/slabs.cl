// A product's factors pass through local memory in slabs, of DEPTH terms for each row or column of a group's tile.
#define TILE_ROWS (GROUP / ACROSS * ROWS)
#define TILE_COLUMNS (ACROSS * COLUMNS)
#define SLAB_RUNS(side) ((side) * DEPTH / LANES / GROUP)

// Two slabs, so that one can be filled while the other is read. The spare run spreads terms over the banks.
#define SLABS(name, side) local float name[2][DEPTH][(side) + LANES] __attribute__((aligned(16)))

// Runs wait in registers until their slab is free. PoCL 3.0 loses them unless they are volatile.
#ifdef POCL_DEVICE_ADDRESS_BITS
#define FETCHED volatile float
#else
#define FETCHED float
#endif

// The row or column, and the term, at which a run starts. Neighbouring work items take neighbouring runs.
int2 slab_cell(uint run, uint side, int along_terms) {
    const uint per_side = max(DEPTH / LANES, 1), per_term = side / LANES;
    if (along_terms) return (int2)(run / per_side, run % per_side * LANES);
    return (int2)(run % per_term * LANES, run / per_term);
}

#define STASH(slab, side, along_terms, fetched) EACH(i, SLAB_RUNS(side)) { \
    const int2 cell = slab_cell(thread + i * GROUP, side, along_terms); \
    const float4 four = (float4)(fetched[i][0], fetched[i][1], fetched[i][2], fetched[i][3]); \
    if (along_terms) EACH(lane, LANES) slab[cell.y + lane][cell.x] = fetched[i][lane]; \
    else *(local float4 *)&slab[cell.y][cell.x] = four; \
}

// A work item's rows or columns come in fours, and its neighbours' fours lie between them.
int in_tile(int own, int seat, int seats) {
    return (own / 4 * seats + seat) * 4 + own % 4;
}

#define UNSTASH(values, count, line, seat, seats) EACH(i, count / 4) { \
    const float4 four = *(local float4 *)&line[in_tile(i * 4, seat, seats)]; \
    values[i * 4] = four.x, values[i * 4 + 1] = four.y, values[i * 4 + 2] = four.z, values[i * 4 + 3] = four.w; \
}

// A fetch that tests no lane need not wait for its loads.
Run whole(Run run) {
    run.count = LANES;
    return run;
}

// The free lane runs along the terms.
Run matrix_run(int8 at, int8 step, int position, int size, int term, int terms, int along_terms) {
    const int8 first = with_free_lane(at, term);
    if (along_terms) return run_from(first, with_free_lane((int8)0, 1), term, terms);
    return run_from(first, step, position, size);
}
