// Division may be 2.5 ULP off, even by a power of two, where a coordinate has to come out exactly.
float2 divided(float2 value, int2 divisor) {
    return popcount(divisor) == 1 ? ldexp(value, clz(divisor) - 31) : value / convert_float2(divisor);
}

// The same for a quotient whose floor is taken.
float real_quotient(float a, float b) {
    int exponent;
    float fraction = frexp(b, &exponent);
    return fabs(fraction) == 0.5f ? ldexp(a * sign(b), 1 - exponent) : a / b;
}
