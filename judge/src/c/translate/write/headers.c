// What comes before any macro of ours, whose short names could otherwise reach into a header.

// round32 round64: the x87 rounds twice, so that GCC had better use SSE. This precedes the headers.
#if __i386__&&__GNUC__>4
#pragma GCC target("sse2","fpmath=sse")
#endif

// u8 i8 u32 u64 i64: the types.
#include<stdio.h>
#include<stdlib.h>
#include<string.h>
#include<math.h>
#include<time.h>
typedef unsigned char u8;
typedef signed char i8;
typedef unsigned u32;
typedef unsigned long long u64;
typedef long long i64;
