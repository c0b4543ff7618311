// A work group computes a tile of a product, and each of its work items ROWS x COLUMNS elements of it in registers.
// The next slabs are fetched before the last are multiplied; see library/slabs.cl. Local memory holds units as floats,
// which is exact for codes. Rows may run over several lanes, and the columns come in sets: a convolution's groups.
// Where the terms are cut into parts, each of whole slabs, the output's free lane runs along the parts.
$group_kernel(int8 batches, int8 row_extent, int8 column_step, int rows, int columns, int terms, int part_terms,
              int left_along_terms, int right_along_terms, $parameters) {
    SLABS(lefts, TILE_ROWS);
    SLABS(rights, TILE_COLUMNS);
    const int8 batch = unravel(tile.s1, batches);
    const int part = part_terms < terms ? tile.s0 : 0, set = tile.s2;
    const int first_term = part * part_terms, first_row = tile.s3 * TILE_ROWS, first_column = tile.s4 * TILE_COLUMNS;
    const int2 seat = (int2)((uint)thread / ACROSS, (uint)thread % ACROSS);
    $total totals[ROWS][COLUMNS];
    EACH(down, ROWS) EACH(across, COLUMNS) totals[down][across] = 0;
    for (int slab = 0; (slab - 1) * DEPTH < part_terms; slab++) {
        FETCHED left[SLAB_RUNS(TILE_ROWS)][LANES], right[SLAB_RUNS(TILE_COLUMNS)][LANES];
        EACH(i, SLAB_RUNS(TILE_ROWS)) {
            const int2 cell = slab_cell(thread + i * GROUP, TILE_ROWS, left_along_terms);
            const int row = first_row + cell.x, k = first_term + slab * DEPTH + cell.y;
            const int8 at = batch + unravel(row, row_extent);
            EACH(lane, LANES) left[i][lane] = 0;
            const Run run = $left_run;
            if (beyond(row, rows, TILE_ROWS) || k >= terms || !$left_present) continue;
            if (run.count == LANES) $lanes(whole(run)) left[i][lane] = $left.units;
            else $lanes(run) left[i][lane] = $left.units;
        }
        EACH(i, SLAB_RUNS(TILE_COLUMNS)) {
            const int2 cell = slab_cell(thread + i * GROUP, TILE_COLUMNS, right_along_terms);
            const int column = first_column + cell.x, k = first_term + slab * DEPTH + cell.y;
            EACH(lane, LANES) right[i][lane] = 0;
            const Run run = $right_run;
            if (beyond(column, columns, TILE_COLUMNS) || k >= terms) continue;
            if (run.count == LANES) $lanes(whole(run)) right[i][lane] = $right.units;
            else $lanes(run) right[i][lane] = $right.units;
        }
        if (slab) EACH(k, DEPTH) {
            $total a[ROWS], b[COLUMNS];
            UNSTASH(a, ROWS, lefts[~slab & 1][k], seat.x, GROUP / ACROSS)
            UNSTASH(b, COLUMNS, rights[~slab & 1][k], seat.y, ACROSS)
            EACH(down, ROWS) EACH(across, COLUMNS) totals[down][across] += a[down] * b[across];
        }
        STASH(lefts[slab & 1], TILE_ROWS, left_along_terms, left)
        STASH(rights[slab & 1], TILE_COLUMNS, right_along_terms, right)
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    EACH(down, ROWS) EACH(four, COLUMNS / LANES) {
        const int across = four * LANES;
        const int row = first_row + in_tile(down, seat.x, GROUP / ACROSS);
        const int column = first_column + in_tile(across, seat.y, ACROSS);
        if (beyond(row, rows, TILE_ROWS) || beyond(column, columns, TILE_COLUMNS)) continue;
        const int8 first = batch + unravel(row, row_extent) + (set * columns + column) * column_step;
        $lanes(run_from(with_free_lane(first, part), column_step, column, columns)) $out = $result;
    }
}
