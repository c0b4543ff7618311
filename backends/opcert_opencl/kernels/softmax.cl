// Subtracting the row's largest element keeps exp from overflowing.
$team_kernel(float beta) {
    TEAM_MEMORY(float);
    float held[RUNS][LANES], largest[LANES], totals[LANES];
    EACH(lane, LANES) largest[lane] = -INFINITY, totals[lane] = 0;
    EACH_TURN {
        $lanes(ROW_RUN) largest[lane] = fmax(largest[lane], held[slot][lane] = $x);
    }
    FOLD(largest, fmax)
    EACH_TURN {
        if (!ALL_HELD) $lanes(ROW_RUN) held[slot][lane] = $x;
        $lanes(ROW_RUN) totals[lane] += select(0.f, exp($exponent), OWN_RUN);
    }
    FOLD(totals, SUM)
    EACH_TURN if (OWN_RUN && seat < items) {
        if (!ALL_HELD) $lanes(ROW_RUN) held[slot][lane] = $x;
        $lanes(ROW_RUN) $out = $result;
    }
}
