long floor_quotient(long a, long b) {
    return a / b - (a % b != 0 && (a < 0) != (b < 0));
}

// By squaring. The last square may wrap, and is not used.
long whole_power(ulong base, ulong exponent) {
    ulong power = 1;
    for (; exponent; exponent >>= 1, base *= base)
        if (exponent & 1) power *= base;
    return as_long(power);
}

float logistic(float x) {
    return 1 / (1 + exp(-x));
}

// The factor is twice the root of 2 / pi.
float gelu_gate(float x, int approximate) {
    return approximate ? logistic(1.5957691f * (x + 0.044715f * x * x * x)) : 0.5f + 0.5f * erf(x * M_SQRT1_2_F);
}
