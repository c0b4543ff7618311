// Output index i reads coordinate (first + i * advance) / denominator. Whole numbers keep ties exact.
$kernel(int nchw, int2 size, long2 first, long2 advance, long2 denominator, int bilinear) {
    const int4 out = to_nhwc(at, nchw);
    const long2 numerator = max(first + convert_long2(out.s12) * advance, (long2)0);
    const int2 below = min(convert_int2(numerator / denominator), size - 1), above = min(below + 1, size - 1);
    float value = $x[pixel(out.s0, below, out.s3)];
    if (bilinear) {
        const float2 weight = convert_float2(numerator % denominator) / convert_float2(denominator);
        const float under = $x[pixel(out.s0, (int2)(above.x, below.y), out.s3)];
        const float beside = $x[pixel(out.s0, (int2)(below.x, above.y), out.s3)];
        const float opposite = $x[pixel(out.s0, above, out.s3)];
        value = blend(blend(value, under, weight.x), blend(beside, opposite, weight.x), weight.y);
    }
    $out[at] = value;
}
