// An online softmax: both sums fade whenever a score rises above those before it.
// Query i sees the keys up to i + lead. The free lane runs along the depth of q and k.
$kernel(int keys, int depth, int group, int lead, int boolean, float scale) {
    const float factor = scale == 0 ? rsqrt((float)depth) : scale;
    float top = -INFINITY, total = 0, weighted = 0;
    for (int key = 0; key < keys && key - at.s2 <= lead; key++) {
        const float entry = $mask[(int8)(at.s012, key, (int4)0)];
        if (entry == (boolean ? 0 : -INFINITY)) continue;
        const int8 source = (int8)(at.s0, at.s1 / group, key, at.s3, (int4)0);
        float product = 0;
        for (int d = 0; d < depth; d++) product += $q[with_free_lane(at, d)] * $k[with_free_lane(source, d)];
        const float score = product * factor + (boolean ? 0 : entry);
        if (score == -INFINITY) continue;
        const float peak = fmax(top, score), fade = exp(top - peak), power = exp(score - peak);
        total = total * fade + power;
        weighted = weighted * fade + power * $v[source];
        top = peak;
    }
    $out[at] = total == 0 ? 0 : weighted / total;
}
