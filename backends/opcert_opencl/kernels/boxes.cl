// The mean of a grid of samples of a box; a crop has one sample. Each side is cut into `parts`, and those again into
// `count`. A sample lies at the start of its piece or, if `centred`, in the middle.
$kernel(int nchw, int2 size, int2 columns, int2 stretch, float scale, float shift, float least, int2 parts,
        int2 centred, int samples, float margin, float extrapolation, int bilinear) {
    const int4 out = to_nhwc(at, nchw);
    const int image = $indices[at];
    const float2 last = convert_float2(size - 1), to_pixels = convert_float2(stretch) * scale;
    const float2 near = (float2)($boxes[with_free_lane(at, columns.x)], $boxes[with_free_lane(at, columns.y)]);
    const float2 far = (float2)($boxes[with_free_lane(at, columns.x + 2)], $boxes[with_free_lane(at, columns.y + 2)]);
    const float2 start = near * to_pixels - shift, span = fmax((far - near) * to_pixels, (float2)least);
    const int2 count = samples ? (int2)samples : max(convert_int2_sat(ceil(divided(span, parts))), (int2)0);
    float total = 0;
    for (int i = 0; i < count.x * count.y; i++) {
        const int2 halves = 2 * (out.s12 * count + (int2)(i / count.y, i % count.y)) + centred;
        const float2 point = start + divided(span * convert_float2(halves), 2 * parts * count);
        const float2 inside = fmin(fmax(bilinear ? point : round(point), (float2)0), last), weight = inside - floor(inside);
        const int2 below = min(convert_int2(inside), size - 1), above = min(below + 1, size - 1);
        total += all(point >= -margin && point <= last + margin) ? $blended : extrapolation;
    }
    $out[at] = count.x * count.y > 1 ? total / (count.x * count.y) : total;
}
