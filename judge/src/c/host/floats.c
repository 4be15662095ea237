// Floats to and from decimal, for `core.rs`, exactly as Rust converts them.
//
// C's `printf` and `strtod` will not do: those of the Windows compilers that old judges use stop at
// 17 digits, and round ties away from zero. Here a number is a string of decimal digits, and can be
// multiplied by any power of two without loss, since a half is five tenths.

// all_digits lead tail point scale_digits: the number is 0.DIGITS times 10 to the power `point`.
// The digits run from `lead` up to `tail`, and have no zero at either end. They grow to the left.
static char all_digits[2000], *lead, *tail;
static int point;
static void scale_digits(int power) {
    u32 factor, carry;
    char *at;
    while (power) {
        for (factor = 1; power && factor >> 26 == 0;) {
            if (power > 0) factor *= 2, power--;
            else factor *= 5, power++, point--;
        }
        for (carry = 0, at = tail; at > lead || carry; carry /= 10) {
            if (--at < lead) lead--, point++;
            else carry += *at * factor;
            *at = (char)(carry % 10);
        }
    }
    while (tail > lead && !tail[-1]) tail--;
}

// set_digits: to `whole` times a power of two.
static void set_digits(u64 whole, int power) {
    lead = tail = all_digits + 1000;
    for (point = 0; whole; whole /= 10, point++) *--lead = (char)(whole % 10);
    scale_digits(power);
}

// leading_digits: twice the number in the first `count` digits, and one more if any digit is left.
static u64 leading_digits(int count) {
    u64 whole = 0;
    char *at = lead;
    while (count-- > 0) whole = whole * 10 + (at < tail ? *at++ : 0);
    return 2 * whole + (at < tail);
}

// host_float_exact: writes the digits, rounded to even at `room` of them or at 10 to the `limit`.
// It gives their number in the low 16 bits, and `point` above them.
static u32 host_float_exact(u64 whole, u32 power, u32 to, u32 room, u32 limit) {
    int count, at;
    set_digits(whole, (int)power);
    count = point - (int)limit < (int)room ? point - (int)limit : (int)room;
    if (count < 0) count = 0;
    else if (count >= tail - lead) count = (int)(tail - lead);
    else if (lead[count] + (lead + count + 1 < tail || (count && lead[count - 1] % 2)) > 5) {
        while (count && lead[count - 1] == 9) count--;
        if (!count) *lead = 0, count++, point++;
        lead[count - 1]++;
    }
    for (at = 0; at < count; at++) memory[to + at] = (u8)(lead[at] + 48);
    return (u32)point << 16 | count;
}

// host_float_shortest: likewise the fewest digits that lie between `whole - minus` and
// `whole + plus`, and of those the nearest. All three are cut to 18 digits, of the largest.
static u32 host_float_shortest(u64 whole, u32 power, u32 to, u64 minus, u64 plus, u32 inclusive) {
    u64 high, low, value, below, unit = 2000000000000000000ull;
    int last, down, up;
    set_digits(whole + plus, (int)power);
    last = point - 18;
    high = leading_digits(18);
    set_digits(whole - minus, (int)power);
    low = leading_digits(point - last);
    set_digits(whole, (int)power);
    value = leading_digits(point - last);
    do {
        unit /= 10;
        below = value - value % unit;
        down = below + inclusive > low;
        up = below + unit < high + inclusive;
    } while (!down && !up);
    if (up && (!down || 2 * (value - below) >= unit)) below += unit;
    return host_float_exact(below / 2, 0, to, 17, ~0u << 15) + ((u32)last << 16);
}

// host_float_parse: the bits of a float with `precision` bits of fraction, or all ones if the text
// is not a number without a sign. `least` is the power of two of the smallest such float.
static u64 host_float_parse(u32 from, u32 size, u32 precision, u32 least) {
    u8 *at = memory + from, *end = at + size;
    int digits = 0, has_dot = 0, power = 0, is_negative;
    u64 bits, infinity = (u64)(3 - 2 * (least + precision)) << precision;
    set_digits(0, 0);
    for (; at < end && (*at - 48u < 10 || (*at == 46 && !has_dot)); at++) {
        if (*at == 46) {
            has_dot = 1;
            continue;
        }
        digits = 1;
        point -= has_dot;
        if (tail == lead && *at == 48) continue;
        point++;
        // Of the digits after 768, it only matters whether any is not a zero.
        if (tail - lead < 800) *tail++ = (char)(*at - 48);
        else tail[-1] |= *at > 48;
    }
    if (digits && at < end && (*at | 32) == 101) {
        is_negative = ++at < end && *at == 45;
        at += is_negative || (at < end && *at == 43);
        for (digits = 0; at < end && *at - 48u < 10; at++, digits = 1) {
            if (power < 65536) power = power * 10 + *at - 48;
        }
        point += is_negative ? -power : power;
    }
    if (!digits || at < end) return ~0ull;
    if (tail == lead || point < -330) return 0;
    if (point > 330) return infinity;
    // About 60 bits are brought before the point, and cut to two more than the float has.
    power = (point + 1000) * 3322 / 1000 - 3322 - 61;
    scale_digits(-power);
    bits = leading_digits(point);
    for (power += 1 - (int)least; bits >> (precision + 3) || power < 0; power++) {
        bits = bits >> 1 | (bits & 1);
    }
    bits = ((u64)power << precision) + ((bits + 1 + (bits >> 2 & 1)) >> 2);
    return bits < infinity ? bits : infinity;
}
