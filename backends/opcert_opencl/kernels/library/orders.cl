// Strict orders in which NaN wins over every number, and ties with another NaN. They serve integers as well.
#define ABOVE(a, b) ((a) > (b) || ((a) != (a) && (b) == (b)))
#define BELOW(a, b) ((a) < (b) || ((a) != (a) && (b) == (b)))

// In a sort, NaN is the largest value whichever way it runs.
#define PRECEDES(a, b, falling) ((falling) ? ABOVE(a, b) : ABOVE(b, a))
