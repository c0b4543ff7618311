// A run is up to LANES elements, a step apart. A step is 1 in one lane of the coordinates, and 0 in the others.
typedef struct {
    int8 first, step;
    int count;
} Run;

// Loops are unrolled only where shapes are compiled in. Elsewhere it would cost more time than it saves.
#if SPECIALIZED
#define UNROLL _Pragma("unroll")
#else
#define UNROLL
#endif
#define EACH(index, count) UNROLL for (int index = 0; index < (count); index++)

int coordinate(int8 at, int8 step) {
    return locate(step, at);
}

// From coordinates that count runs to those that count elements.
int8 in_runs(int8 step) {
    return 1 + step * (LANES - 1);
}

// The run that starts at `position`, a multiple of LANES, along an axis of `size` elements.
Run run_from(int8 first, int8 step, int position, int size) {
    const Run run = {first, step, size % LANES ? min(size - position, LANES) : LANES};
    return run;
}

// With shapes compiled in, the compiler can mostly settle this.
bool is_vector(int8 view, Run run) {
    const int8 others = view * (1 - run.step);
    const int bits = others.s0 | others.s1 | others.s2 | others.s3 | others.s4 | others.s5 | others.s6 | others.s7;
    const bool aligned = ((bits | coordinate(run.first, run.step)) & (LANES - 1)) == 0;
    return LANES > 1 && run.count == LANES && coordinate(view, run.step) == 1 && aligned;
}

#define EACH_LANE(run) EACH(lane, LANES) if (lane < run.count)
#define IN_LANE(run) (run.first + lane * run.step)

// A run's elements as they are stored. Whole words make one wide access, where a vector of shorts may be split.
#define STORED(type, words) union { words whole; type each[LANES]; }

#define LOAD(stored, words, memory, view, run) \
    if (is_vector(view, run)) stored.whole = *(global const words *)(memory + locate(view, run.first)); \
    else EACH_LANE(run) stored.each[lane] = memory[locate(view, IN_LANE(run))]

#define STORE(stored, words, memory, view, run) \
    if (is_vector(view, run)) *(global words *)(memory + locate(view, run.first)) = stored.whole; \
    else EACH_LANE(run) memory[locate(view, IN_LANE(run))] = stored.each[lane]

// A texel holds the bits of four elements, and each row starts a new one.
#define FETCH(stored, bits, image, view, run) \
    EACH(texel, LANES / 4) if (texel * 4 < run.count) \
        stored.whole[texel] = convert_##bits(read_imageui(image, locate(view, run.first) / 4 + texel))
#define TEXELS(type, bits) union { bits whole[LANES / 4]; type each[LANES]; }
