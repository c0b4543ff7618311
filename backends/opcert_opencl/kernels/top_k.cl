// Each pass over the row finds the next batch of results, and keeps it sorted by insertion. Ties go to the lower index.
$kernel(int8 row, int count, int k, int largest) {
    enum { BATCH = 32 };
    $total keys[BATCH], latest_key = 0;
    int indices[BATCH], latest = -1;
    for (int done = 0; done < k; done += BATCH) {
        const int wanted = min(k - done, (int)BATCH);
        int held = 0;
        for (int i = 0; i < count; i++) {
            const $total key = $x.units[at + unravel(i, row)];
            const bool taken = i <= latest ? !PRECEDES(latest_key, key, largest) : PRECEDES(key, latest_key, largest);
            if (done && taken) continue;
            int slot = held;
            for (; slot > 0 && PRECEDES(key, keys[slot - 1], largest); slot--) {
                if (slot == wanted) continue;
                keys[slot] = keys[slot - 1];
                indices[slot] = indices[slot - 1];
            }
            if (slot == wanted) continue;
            keys[slot] = key;
            indices[slot] = i;
            held = min(held + 1, wanted);
        }
        for (int j = 0; j < wanted; j++) {
            const int8 each = at + unravel(done + j, row);
            $out[each] = $result;
        }
        latest_key = keys[wanted - 1];
        latest = indices[wanted - 1];
    }
}
