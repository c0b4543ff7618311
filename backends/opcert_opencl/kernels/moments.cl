// The variance takes a pass of its own, since the mean of squares cancels on rows far from zero.
// Rows tile the tensor, so a row may be part of an axis, as a group of channels is.
$team_kernel(int count, float epsilon, $parameters) {
    TEAM_MEMORY(float);
    float held[RUNS][LANES], means[LANES], squares[LANES], gains[LANES];
    EACH(lane, LANES) means[lane] = squares[lane] = 0;
    if ($centred) {
        EACH_TURN {
            $lanes(ROW_RUN) means[lane] += select(0.f, held[slot][lane] = $x, OWN_RUN);
        }
        FOLD(means, SUM)
        EACH(lane, LANES) means[lane] /= count;
    }
    EACH_TURN {
        if (!ALL_HELD || !$centred) $lanes(ROW_RUN) held[slot][lane] = $x;
        $lanes(ROW_RUN) squares[lane] += select(0.f, $deviation * $deviation, OWN_RUN);
    }
    FOLD(squares, SUM)
    EACH(lane, LANES) gains[lane] = rsqrt($spread);
    EACH_TURN if (OWN_RUN && seat < items) {
        if (!ALL_HELD) $lanes(ROW_RUN) held[slot][lane] = $x;
        $lanes(ROW_RUN) $out = $result;
    }
}
