/* A runner for `add` in F32 and S32, in C99 for a little-endian machine. docs/protocol.md describes the protocol.
 *
 *     cc -std=c99 -O2 -o add_runner examples/add_runner.c
 *     opcert run --runner ./add_runner --select add
 */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { VERSION = 1 };
enum { HELLO = 1, CHECK, RUN, FAULT };
enum { OK, DECLINED, RAISED };
enum { COMPILE, BIND, REFILL };
enum { BEFORE, AFTER, GAP, INSIDE };
enum { MAX_TENSORS = 3, MAX_RANK = 8, ELEMENT = 4, ALIGNMENT = 64, GUARD = 512 };

/* ---- Frames and values ---- */

typedef struct { const uint8_t *at; size_t left; } Bytes;

static uint32_t sequence;
static uint8_t *reply;
static size_t reply_size, reply_room;

static void write_header(uint32_t kind, uint64_t length) {
    fwrite("OPCT", 1, 4, stdout);
    fwrite(&kind, sizeof kind, 1, stdout);
    fwrite(&sequence, sizeof sequence, 1, stdout);
    fwrite(&length, sizeof length, 1, stdout);
}

/* The runner's own failure, which must not count against the kernel. */
static void fault(const char *why) {
    uint32_t length = (uint32_t)strlen(why);
    write_header(FAULT, sizeof length + length);
    fwrite(&length, sizeof length, 1, stdout);
    fputs(why, stdout);
    exit(1);
}

static void *resized(void *block, size_t size) {
    block = realloc(block, size ? size : 1);
    if (!block) fault("out of memory");
    return block;
}

static Bytes take(Bytes *from, size_t size) {
    Bytes part = {from->at, size};
    if (size > from->left) fault("a request ends before its content does");
    from->at += size;
    from->left -= size;
    return part;
}

static uint32_t take_u32(Bytes *from) {
    uint32_t value;
    memcpy(&value, take(from, sizeof value).at, sizeof value);
    return value;
}

/* A text, a graph, or a list of numbers of `size` bytes each. */
static Bytes take_counted(Bytes *from, size_t size) { return take(from, take_u32(from) * size); }

static int is(Bytes text, const char *word) { return text.left == strlen(word) && !memcmp(text.at, word, text.left); }

static void put(const void *data, size_t size) {
    if (reply_size + size > reply_room) reply = resized(reply, reply_room = 2 * (reply_size + size));
    memcpy(reply + reply_size, data, size);
    reply_size += size;
}

static void put_u32(uint32_t value) { put(&value, sizeof value); }
static void put_i64(int64_t value) { put(&value, sizeof value); }

static void put_text(const char *text) {
    put_u32((uint32_t)strlen(text));
    put(text, strlen(text));
}

/* ---- The claim ---- */

typedef struct {
    int is_float;
    int32_t alias;
    size_t rank, shape[MAX_RANK];
    size_t rows, length, pitch, offset; /* in elements */
    uint8_t *block;                     /* as allocated; NULL for an output computed in place */
    uint8_t *memory, *filled;           /* the elements with their guards, now and before the run */
    size_t start, size;                 /* in bytes, within memory */
} Tensor;

typedef struct {
    uint32_t count;
    Tensor tensors[MAX_TENSORS], *a, *b, *out;
} Add;

/* Each reader gives the reason to decline, or NULL. */
static const char *read_tensor(Bytes *graph, Tensor *tensor) {
    take_counted(graph, 1); /* name */
    Bytes type = take_counted(graph, 1);
    take(graph, 8); /* role and element size; a constant is filled like any input */
    size_t row_gap = take_u32(graph);
    tensor->offset = take_u32(graph);
    tensor->alias = (int32_t)take_u32(graph);
    take(graph, 8); /* zero point and channel axis */
    Bytes shape = take_counted(graph, 4);
    take_counted(graph, 4); /* scales */

    tensor->is_float = is(type, "F32");
    if (!tensor->is_float && !is(type, "S32")) return "only F32 and S32";
    if ((tensor->rank = shape.left / 4) > MAX_RANK) return "too many axes";
    tensor->rows = tensor->length = 1;
    for (size_t axis = 0; axis < tensor->rank; axis++) {
        tensor->rows *= tensor->length;
        tensor->length = tensor->shape[axis] = take_u32(&shape);
    }
    tensor->pitch = tensor->length + row_gap;
    return NULL;
}

static const char *read_attributes(Bytes *graph) {
    static char reason[100];
    for (uint32_t count = take_u32(graph); count; count--) {
        Bytes name = take_counted(graph, 1);
        uint32_t is_default = take_u32(graph), type = take_u32(graph);
        if (!is_default) {
            snprintf(reason, sizeof reason, "only the default %.*s", (int)name.left, (const char *)name.at);
            return reason;
        }
        if (type < 3) take(graph, 8);
        else take_counted(graph, type == 3 ? 1 : 8);
    }
    return NULL;
}

/* The size of an axis counted from the last, as broadcasting aligns them. */
static size_t extent(const Tensor *tensor, size_t back) {
    return back < tensor->rank ? tensor->shape[tensor->rank - 1 - back] : 1;
}

static const char *validate(const Add *add) {
    const Tensor *a = add->a, *b = add->b, *out = add->out;
    if (a->is_float != out->is_float || b->is_float != out->is_float) return "the types differ";
    if (out->rank != (a->rank > b->rank ? a->rank : b->rank)) return "the output has another rank";
    for (size_t back = 0; back < out->rank; back++) {
        size_t left = extent(a, back), right = extent(b, back), size = extent(out, back);
        if (left != right && left != 1 && right != 1) return "the shapes do not broadcast";
        if (size != (left == 1 ? right : left)) return "the output has another shape";
        if (out->alias >= 0 && extent(&add->tensors[out->alias], back) != size) return "in place on a smaller input";
    }
    return NULL;
}

static const char *read_add(Bytes *request, Add *add) {
    Bytes graph = take_counted(request, 1); /* so the rest of a declined graph needs no parsing */
    const char *reason;
    memset(add, 0, sizeof *add);
    if ((add->count = take_u32(&graph)) > MAX_TENSORS) return "only add";
    for (uint32_t index = 0; index < add->count; index++)
        if ((reason = read_tensor(&graph, &add->tensors[index]))) return reason;
    if (take_u32(&graph) != 1 || !is(take_counted(&graph, 1), "add")) return "only add";
    take_counted(&graph, 1); /* the signature's label */
    Bytes inputs = take_counted(&graph, 4), outputs = take_counted(&graph, 4);
    add->a = &add->tensors[take_u32(&inputs)];
    add->b = &add->tensors[take_u32(&inputs)];
    add->out = &add->tensors[take_u32(&outputs)];
    reason = read_attributes(&graph);
    return reason ? reason : validate(add);
}

/* ---- Memory ---- */

static void release(Tensor *tensor) {
    free(tensor->block);
    free(tensor->filled);
}

static void allocate(Tensor *tensor) {
    Tensor old = *tensor;
    tensor->start = GUARD + tensor->offset * ELEMENT;
    tensor->size = tensor->start + tensor->rows * tensor->pitch * ELEMENT + GUARD;
    tensor->block = resized(NULL, tensor->size + ALIGNMENT);
    tensor->memory = tensor->block + (ALIGNMENT - (uintptr_t)tensor->block % ALIGNMENT);
    tensor->filled = resized(NULL, tensor->size);
    release(&old); /* last, so that the new buffer has a new address */
}

static uint8_t *row_of(const Tensor *tensor, size_t row) {
    return tensor->memory + tensor->start + row * tensor->pitch * ELEMENT;
}

/* Guards are noise, so that an overrun that copies one guard onto another still shows. */
static void fill(Tensor *tensor, Bytes *request) {
    static uint32_t noise;
    size_t bytes = tensor->length * ELEMENT;
    for (size_t at = 0; at < tensor->size; at++)
        tensor->memory[at] = (uint8_t)((noise = noise * 1664525u + 1013904223u) >> 24);
    for (size_t row = 0; row < tensor->rows; row++) memcpy(row_of(tensor, row), take(request, bytes).at, bytes);
    memcpy(tensor->filled, tensor->memory, tensor->size);
}

typedef struct { uint32_t tensor, where; int64_t byte; } Damage;

/* Finds the first byte that changed, other than a writable tensor's own. */
static int damaged(const Tensor *tensor, int writable, Damage *damage) {
    int64_t pitch = (int64_t)tensor->pitch * ELEMENT, length = (int64_t)tensor->length * ELEMENT;
    int64_t end = tensor->rows ? (int64_t)(tensor->rows - 1) * pitch + length : 0;
    for (size_t at = 0; at < tensor->size; at++) {
        if (tensor->memory[at] == tensor->filled[at]) continue;
        int64_t byte = (int64_t)at - (int64_t)tensor->start;
        damage->where = byte < 0 ? BEFORE : byte >= end ? AFTER : byte % pitch >= length ? GAP : INSIDE;
        damage->byte = damage->where == AFTER ? byte - end : byte;
        if (damage->where != INSIDE || !writable) return 1;
    }
    return 0;
}

/* ---- The kernel ---- */

/* Where a tensor holds the element for this position in the output. */
static void *element(const Tensor *tensor, const Tensor *out, size_t position) {
    size_t at = 0, stride = 1;
    for (size_t back = 0; back < tensor->rank; back++) {
        if (extent(tensor, back) != 1) at += position % extent(out, back) * stride;
        position /= extent(out, back);
        stride *= back ? extent(tensor, back) : tensor->pitch;
    }
    return row_of(tensor, 0) + at * ELEMENT;
}

static void compute(const Add *add, const Tensor *target) {
    size_t count = add->out->rows * add->out->length;
    for (size_t position = 0; position < count; position++) {
        void *a = element(add->a, add->out, position), *b = element(add->b, add->out, position);
        void *out = element(target, add->out, position);
        if (target->is_float) *(float *)out = *(float *)a + *(float *)b;
        else *(uint32_t *)out = *(uint32_t *)a + *(uint32_t *)b; /* unsigned, since S32 wraps */
    }
}

/* ---- The three requests ---- */

static void answer_hello(void) {
    const char *pairs[][2] = {{"name", "add_runner"}, {"in_place", "1"}, {"strides", "1"}, {"validates", "1"}};
    uint32_t count = sizeof pairs / sizeof *pairs;
    put_u32(VERSION);
    put_u32(count);
    for (uint32_t index = 0; index < count; index++) {
        put_text(pairs[index][0]);
        put_text(pairs[index][1]);
    }
}

static void answer_check(Bytes *request) {
    uint32_t count = take_u32(request);
    put_u32(count);
    while (count--) {
        Add add;
        const char *reason = read_add(request, &add);
        put_u32(reason ? DECLINED : OK);
        put_text(reason ? reason : "");
    }
}

static void answer_step(Bytes *request, Add *add) {
    Tensor *target = add->out->alias >= 0 ? &add->tensors[add->out->alias] : add->out;
    uint32_t action = take_u32(request), found = 0;
    Damage damage[MAX_TENSORS];
    for (Tensor *tensor = add->tensors; tensor < add->tensors + add->count; tensor++) {
        if (tensor->alias >= 0) continue;
        if (action != REFILL) allocate(tensor);
        fill(tensor, request);
    }
    compute(add, target);
    for (uint32_t index = 0; index < add->count; index++) {
        Tensor *tensor = &add->tensors[index];
        if (tensor->block && damaged(tensor, tensor == target, &damage[found])) damage[found++].tensor = index;
    }
    put_u32(found);
    for (uint32_t index = 0; index < found; index++) {
        put_u32(damage[index].tensor);
        put_u32(damage[index].where);
        put_i64(damage[index].byte);
    }
    for (size_t row = 0; row < target->rows; row++) put(row_of(target, row), target->length * ELEMENT);
}

static void answer_run(Bytes *request) {
    Add add;
    if (read_add(request, &add)) fault("asked to run a graph that it declines");
    uint32_t steps = take_u32(request);
    put_u32(OK);
    put_u32(steps);
    while (steps--) answer_step(request, &add);
    put_u32(1); /* memory was observed */
    put_i64(1); /* kernels */
    put_i64(0); /* auxiliary bytes */
    put_u32(0); /* inferred shapes */
    put_u32(0); /* notes */
    for (uint32_t index = 0; index < add.count; index++) release(&add.tensors[index]);
}

int main(void) {
    uint8_t header[20], *body = NULL;
    while (fread(header, sizeof header, 1, stdin)) {
        uint32_t kind;
        uint64_t length;
        memcpy(&kind, header + 4, sizeof kind);
        memcpy(&sequence, header + 8, sizeof sequence);
        memcpy(&length, header + 12, sizeof length);
        if (memcmp(header, "OPCT", 4) || (size_t)length != length) fault("this is not a request");
        body = resized(body, (size_t)length);
        Bytes request = {body, fread(body, 1, (size_t)length, stdin)};

        reply_size = 0;
        if (kind == HELLO) answer_hello();
        else if (kind == CHECK) answer_check(&request);
        else if (kind == RUN) answer_run(&request);
        else fault("unknown kind of request");
        write_header(kind, reply_size);
        fwrite(reply, 1, reply_size, stdout);
        fflush(stdout);
    }
    free(body);
    free(reply);
    return 0;
}
