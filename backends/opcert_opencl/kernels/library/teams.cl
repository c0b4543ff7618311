// A team of work items shares a row. These macros use the names of openings/team.cl.
// Runs lie along the row or, without ALONG_ROW, across LANES neighbouring rows. A member takes one run a turn.

// `slot` is where a member holds the run of this turn. A row of more than RUNS turns must be read again in each pass.
#define EACH_TURN for (int done = 0; done < turns; done += RUNS) EACH(slot, RUNS) if (slot < turns)
#define ALL_HELD (turns <= RUNS)

// Past the row's end a member reads the last run again, so that no branch keeps one load waiting for another.
#define RUN_INDEX ((done + slot) * team + member)
#define OWN_RUN (RUN_INDEX < own_runs)
#define ROW_RUN row_run(at * row, row_runs, step, size, first_run + min(RUN_INDEX, own_runs - 1))

Run row_run(int8 origin, int8 row, int8 step, int size, int index) {
    const int8 offset = unravel(index, row) * (ALONG_ROW ? in_runs(step) : 1);
    return run_from(origin + offset, step, coordinate(ALONG_ROW ? offset : origin, step), size);
}

#define ROWS_AT_ONCE (ALONG_ROW ? 1 : LANES)
#define TEAM_MEMORY(type) local type shared[ROWS_AT_ONCE][TEAMS ? GROUP : 1]

// Afterwards each lane of each member holds the result for its whole row.
#define FOLD(values, combine) { \
    EACH(lane, LANES) if (ALONG_ROW && lane) values[0] = combine(values[0], values[lane]); \
    FOLD_MEMBERS(values, combine) \
    EACH(lane, LANES) if (ALONG_ROW) values[lane] = values[0]; \
}

#if TEAMS
// The last barrier orders global memory too: in place, a run that one member read again is then overwritten by another.
#define FOLD_MEMBERS(values, combine) \
    const int self = get_local_id(0); \
    EACH(lane, ROWS_AT_ONCE) shared[lane][self] = values[lane]; \
    barrier(CLK_LOCAL_MEM_FENCE); \
    UNROLL for (int left = team / 2; left > 0; left /= 2) { \
        if (member < left) EACH(lane, ROWS_AT_ONCE) { \
            values[lane] = combine(values[lane], shared[lane][self + left * spacing]); \
            shared[lane][self] = values[lane]; \
        } \
        barrier(CLK_LOCAL_MEM_FENCE); \
    } \
    EACH(lane, ROWS_AT_ONCE) values[lane] = shared[lane][self - member * spacing]; \
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
#else
#define FOLD_MEMBERS(values, combine)
#endif
