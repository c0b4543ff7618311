// fmax, fmin and clamp drop NaN. These keep it, and serve integers as well.
#define MAXIMUM(a, b) ((a) > (b) || (a) != (a) ? (a) : (b))
#define MINIMUM(a, b) ((a) < (b) || (a) != (a) ? (a) : (b))
#define SUM(a, b) ((a) + (b))
#define PRODUCT(a, b) ((a) * (b))
#define CONFINE(x, low, high) ((x) < (low) ? (low) : (x) > (high) ? (high) : (x))

// Without cl_khr_fp16, a half exists only behind a pointer. NVIDIA's compiler would send it through memory.
float decode_half(ushort bits) {
#ifdef __NV_CL_C_VERSION
    float value;
    asm("cvt.f32.f16 %0, %1;" : "=f"(value) : "h"(bits));
    return value;
#else
    return vload_half(0, (const half *)&bits);
#endif
}

ushort encode_half(float value) {
    ushort bits;
#ifdef __NV_CL_C_VERSION
    asm("cvt.rn.f16.f32 %0, %1;" : "=h"(bits) : "f"(value));
#else
    vstore_half_rte(value, 0, (half *)&bits);
#endif
    return bits;
}

float decode_bfloat(ushort bits) {
    return as_float((uint)bits << 16);
}

// To nearest, ties to even. The carry could turn a NaN into a number.
ushort encode_bfloat(float value) {
    const uint bits = as_uint(value);
    return isnan(value) ? 0x7fc0 : (bits + 0x7fff + (bits >> 16 & 1)) >> 16;
}

// Has the sign of the exact a * a_scale - b * b_scale, even where both products round to one float.
float excess(float a, float a_scale, float b, float b_scale) {
    const float left = a * a_scale, right = b * b_scale;
    return left != right ? left - right : fma(a, a_scale, -left) - fma(b, b_scale, -right);
}

// A weight of zero skips its neighbour, which may be infinite.
float blend(float below, float above, float weight) {
    return weight == 0 ? below : below * (1 - weight) + above * weight;
}
