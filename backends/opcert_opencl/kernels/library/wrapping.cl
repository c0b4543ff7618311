// Arithmetic for templates that serve floats and integers alike. Only an unsigned type may wrap.
float plus_float(float a, float b) {
    return a + b;
}

long plus_long(long a, long b) {
    return as_long((ulong)a + (ulong)b);
}

float times_float(float a, float b) {
    return a * b;
}

long times_long(long a, long b) {
    return as_long((ulong)a * (ulong)b);
}
