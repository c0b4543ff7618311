// A run is up to LANES elements, a step apart. A step is 1 in one lane of the coordinates, and 0 in the others.
typedef struct {
    int8 first, step;
    int count;
    bool aligned; // whether it starts at a multiple of LANES along its lane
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

// The run that starts at `position`, a multiple of LANES, in one of the stretches of `size` elements that fill a lane.
// Written so that a compiler which knows the size sees that whole runs need no test.
Run run_from(int8 first, int8 step, int position, int size) {
    const bool fits = size % LANES == 0;
    const int count = fits ? LANES : min(size - position, LANES);
    const Run run = {first, step, count, fits || coordinate(first, step) % LANES == 0};
    return run;
}

// The same for tiles: where they fit a size exactly, no position is beyond it.
bool beyond(int position, int size, int tile) {
    return size % tile != 0 && position >= size;
}

// With shapes compiled in, the compiler can mostly settle this.
bool is_vector(int8 view, Run run) {
    const int8 others = view * (1 - run.step);
    const int bits = others.s0 | others.s1 | others.s2 | others.s3 | others.s4 | others.s5 | others.s6 | others.s7;
    return run.count == LANES && run.aligned && bits % LANES == 0 && coordinate(view, run.step) == 1;
}

#define EACH_LANE(run) EACH(lane, LANES) if (lane < run.count)
#define IN_LANE(run) (run.first + lane * run.step)

// These move between memory and an array of a run's stored elements.
// Whole words make one wide access, where a vector of shorts may be split.
#define LOAD(elements, type, words, memory, view, run) \
    if (is_vector(view, run)) { \
        union { words whole; type each[LANES]; } vector = {*(global const words *)(memory + locate(view, run.first))}; \
        EACH(lane, LANES) elements[lane] = vector.each[lane]; \
    } else EACH_LANE(run) elements[lane] = memory[locate(view, IN_LANE(run))]

#define STORE(elements, type, words, memory, view, run) \
    if (is_vector(view, run)) { \
        union { words whole; type each[LANES]; } vector; \
        EACH(lane, LANES) vector.each[lane] = elements[lane]; \
        *(global words *)(memory + locate(view, run.first)) = vector.whole; \
    } else EACH_LANE(run) memory[locate(view, IN_LANE(run))] = elements[lane]

// A texel holds the bits of four elements, and each row starts a new one.
#define FETCH(elements, type, bits, image, view, run) \
    EACH(texel, LANES / 4) if (texel * 4 < run.count) { \
        const uint4 four = read_imageui(image, locate(view, run.first) / 4 + texel); \
        const bits each[4] = {four.x, four.y, four.z, four.w}; \
        EACH(i, 4) elements[texel * 4 + i] = as_##type(each[i]); \
    }
