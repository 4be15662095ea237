// What translated code calls, in the snippets that `snippets.rs` describes. It is C89 with `long long`,
// and C++98. It assumes that an `int` has 32 bits, lowest byte first, and that floats are IEEE's.

// trap then_trap: ends the program as a panic does.
#ifdef __GNUC__
__attribute__((noreturn))
#endif
static void trap() {
    exit(101);
}
#define then_trap )trap();

// memory memory_size capacity extend_memory: one block, which moves as it grows.
static u8 *memory;
static u64 memory_size, capacity;
static u32 extend_memory(u32 size) {
    u8 *moved;
    memory_size += size;
    if (memory_size > capacity) {
        // A quarter to spare, or less if the system will not give that much.
        capacity = memory_size + memory_size / 4;
        while (capacity >> 32 || !(moved = (u8 *)realloc(memory, (size_t)capacity))) {
            if (capacity == memory_size) trap();
            capacity = (capacity + memory_size) / 2;
        }
        memory = moved;
    }
    return (u32)memory_size - size;
}

// load8 load16 load32 load64 store8 store16 store32 store64 becomes any16 any32 any64 peek poke:
// `load32 address)` and `store32 address becomes value)`, at any alignment and over any type.
#ifdef __GNUC__
typedef unsigned short __attribute__((may_alias, aligned(1))) any16;
typedef u32 __attribute__((may_alias, aligned(1))) any32;
typedef u64 __attribute__((may_alias, aligned(1))) any64;
#define load16 *(any16*)(memory+
#define load32 *(any32*)(memory+
#define load64 *(any64*)(memory+
#define store8 load8
#define store16 load16
#define store32 load32
#define store64 load64
#define becomes )=(
#else
static u64 peek(int size, u8 *at) {
    u64 value = 0;
    memcpy(&value, at, size);
    return value;
}
static void poke(int size, u8 *at, u64 value) {
    memcpy(at, &value, size);
}
#define load16 (int)peek(2,memory+
#define load32 (u32)peek(4,memory+
#define load64 peek(8,memory+
#define store8 poke(1,memory+
#define store16 poke(2,memory+
#define store32 poke(4,memory+
#define store64 poke(8,memory+
#define becomes ,
#endif
#define load8 *(memory+

// memory_copy: the address of nothing may be anywhere.
static void memory_copy(u32 to, u32 from, u32 size) {
    if (size) memmove(memory + to, memory + from, size);
}

// memory_fill: likewise.
static void memory_fill(u32 to, u32 byte, u32 size) {
    if (size) memset(memory + to, byte & 255, size);
}

// stack_pointer stack_floor segment SEGMENT_SIZE grow_stack: the stack is a chain of segments.
// Each starts with the addresses of the next and the previous one, and the previous stack pointer.
// Below `stack_floor` is room for any chain of calls that does not recur.
#define SEGMENT_SIZE (STACK_MARGIN*2+65536)
static u32 stack_pointer, stack_floor, segment;
static void grow_stack() {
    u32 next = load32 segment);
    if (!next) {
        next = extend_memory(SEGMENT_SIZE);
        store32 segment becomes next);
        store32 next becomes 0);
        store32 next + 4 becomes segment);
    }
    store32 next + 8 becomes stack_pointer);
    segment = next;
    stack_floor = next + STACK_MARGIN;
    stack_pointer = next + SEGMENT_SIZE - 16;
    store32 stack_pointer becomes 0);
}

// shrink_stack: goes back to the previous segment.
static void shrink_stack() {
    stack_pointer = load32 segment + 8);
    segment = load32 segment + 4);
    stack_floor = segment + STACK_MARGIN;
}

// decode unpack: the other half of `pack.rs`. Probabilities are kept less one half.
static u32 decode(u32 context) {
    static u64 code, range = 1;
    static int biases[1280], at;
    int chance = biases[context] + 32768, digit;
    u64 bound;
    for (; !(range >> 32); range *= 90, at++) {
        digit = packed[at / 500][at % 500];
        code = code * 90 + (digit - 35 - (digit > 63) - (digit > 92));
    }
    bound = (range >> 16) * chance;
    if (code < bound) {
        range = bound;
        biases[context] += (65536 - chance) >> 5;
        return 0;
    }
    code -= bound;
    range -= bound;
    biases[context] -= chance >> 5;
    return 1;
}
static void unpack() {
    static u8 guesses[65536];
    u32 at, byte, recent = 0, misses = 0, miss;
    for (at = 0; at != IMAGE_SIZE; at++) {
        miss = decode(misses);
        if (miss) {
            for (byte = 1; byte < 256;) byte += byte + decode((misses % 4 + 1) * 256 + byte);
            guesses[recent] = (u8)byte;
        }
        memory[at] = guesses[recent];
        recent = (recent << 8 | memory[at]) & 65535;
        misses = (misses * 2 + miss) & 255;
    }
}

// start_module: sets up the static data and the stack. Address 0 links to the first segment.
static void start_module() {
    memory = (u8 *)calloc(DATA_END, 1);
    if (!memory) trap();
    memory_size = capacity = DATA_END;
    unpack();
    grow_stack();
}

// count64: the number of ones.
static u64 count64(u64 x) {
    x -= x >> 1 & ~0ull / 3;
    x = (x & ~0ull / 5) + (x >> 2 & ~0ull / 5);
    return (x + (x >> 4) & ~0ull / 17) * (~0ull / 255) >> 56;
}

// count32: likewise.
static u32 count32(u32 x) {
    x -= x >> 1 & ~0u / 3;
    x = (x & ~0u / 5) + (x >> 2 & ~0u / 5);
    return (x + (x >> 4) & ~0u / 17) * (~0u / 255) >> 24;
}

// ctz64: the number of trailing zeros.
static u64 ctz64(u64 x) {
#ifdef __GNUC__
    return x ? __builtin_ctzll(x) : 64;
#else
    return count64(~x & (x - 1));
#endif
}

// ctz32: likewise.
static u32 ctz32(u32 x) {
    return (u32)ctz64(x | 1ull << 32);
}

// clz64: the number of leading zeros.
static u64 clz64(u64 x) {
#ifdef __GNUC__
    return x ? __builtin_clzll(x) : 64;
#else
    int by;
    for (by = 1; by < 64; by *= 2) x |= x >> by;
    return count64(~x);
#endif
}

// clz32: likewise.
static u32 clz32(u32 x) {
    return (u32)clz64(x) - 32;
}

// rotl32: a rotation.
static u32 rotl32(u32 x, u32 by) {
    return x << (by & 31) | x >> (-by & 31);
}

// rotr32: likewise.
static u32 rotr32(u32 x, u32 by) {
    return rotl32(x, -by);
}

// rotl64: likewise.
static u64 rotl64(u64 x, u32 by) {
    return x << (by & 63) | x >> (-by & 63);
}

// rotr64: likewise.
static u64 rotr64(u64 x, u32 by) {
    return x >> (by & 63) | x << (-by & 63);
}

// round32 round64: a result in just its own type, where it might be wider or fused with the next.
// A volatile parameter would not do: GCC keeps it in a register when it inlines the function.
#if __SSE2_MATH__&&!__FMA__
#define round32 (float)
#define round64 (double)
#else
static float round32(float x) {
    volatile float stored = x;
    return stored;
}
static double round64(double x) {
    volatile double stored = x;
    return stored;
}
#endif

// f32_from_bits: a float of the same bits.
static float f32_from_bits(u32 bits) {
    float x;
    memcpy(&x, &bits, 4);
    return x;
}

// f64_from_bits: likewise.
static double f64_from_bits(u64 bits) {
    double x;
    memcpy(&x, &bits, 8);
    return x;
}

// f32_to_bits: the other way.
static u32 f32_to_bits(float x) {
    u32 bits;
    memcpy(&bits, &x, 4);
    return bits;
}

// f64_to_bits: likewise.
static u64 f64_to_bits(double x) {
    u64 bits;
    memcpy(&bits, &x, 8);
    return bits;
}

// copy_sign: C89 has no `copysign`.
static double copy_sign(double x, double sign) {
    return f64_from_bits(f64_to_bits(x) << 1 >> 1 | f64_to_bits(sign) >> 63 << 63);
}

// toward_zero: nor `trunc`.
static double toward_zero(double x) {
    return x < 0 ? ceil(x) : floor(x);
}

// nearest: nor `rint`. A tie goes to the even neighbour.
static double nearest(double x) {
    double whole = floor(fabs(x)), rest = fabs(x) - whole;
    return copy_sign(whole + (rest > 0.5 || (rest == 0.5 && fmod(whole, 2.0))), x);
}

// minimum: NaN if either is, and -0 is less than 0.
static double minimum(double x, double y) {
    return x < y ? x : y < x ? y : x == y ? f64_from_bits(f64_to_bits(x) | f64_to_bits(y)) : x + y;
}

// maximum: likewise.
static double maximum(double x, double y) {
    return -minimum(-x, -y);
}

// saturate_i32: as Rust's `as`.
static u32 saturate_i32(double x) {
    return x != x ? 0 : x <= -2147483648.0 ? 1u << 31 : x > 2147483647 ? ~0u >> 1 : (u32)(int)x;
}

// saturate_u32: likewise.
static u32 saturate_u32(double x) {
    return x >= 4294967295.0 ? ~0u : x > 0 ? (u32)x : 0;
}

// saturate_i64: likewise.
static u64 saturate_i64(double x) {
    double end = 9223372036854775808.0;
    return x != x ? 0 : x < -end ? 1ull << 63 : x >= end ? ~0ull >> 1 : (u64)(i64)x;
}

// saturate_u64: likewise.
static u64 saturate_u64(double x) {
    return x >= 18446744073709551616.0 ? ~0ull : x > 0 ? (u64)x : 0;
}
