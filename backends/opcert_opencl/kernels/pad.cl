$kernel(int8 before, int8 last, int mode, $number value) {
    enum { CONSTANT, REFLECT, SYMMETRIC, EDGE };
    const int8 from = at - before, nearest = min(max(from, (int8)0), last), beyond = from - nearest;
    int8 source = nearest;
    if (mode == REFLECT) source -= beyond;
    if (mode == SYMMETRIC) source -= beyond - clamp(beyond, (int8)-1, (int8)1);
    $out[at] = mode == CONSTANT && (any(from < 0) || any(from > last)) ? value : $x[source];
}
