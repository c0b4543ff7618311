// Output index i reads coordinate (first + i * advance) / denominator. Whole numbers keep ties exact.
$kernel(int nchw, int2 size, long2 first, long2 advance, long2 denominator, int bilinear) {
    const int4 out = to_nhwc(at, nchw);
    const int image = out.s0;
    const long2 numerator = max(first + convert_long2(out.s12) * advance, (long2)0);
    const int2 below = min(convert_int2(numerator / denominator), size - 1), above = min(below + 1, size - 1);
    $number value = $x[pixel(image, below, out.s3)];
    if (bilinear) {
        const float2 weight = convert_float2(numerator % denominator) / convert_float2(denominator);
        value = $blended;
    }
    $out[at] = value;
}
