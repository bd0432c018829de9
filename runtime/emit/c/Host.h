// What a C or C++ emitter asks of its host. The support code is C99 and C++14
// at once, and several emitters in one file share one copy of it.

#ifndef TRACEGEN_EMIT_HOST_H
#define TRACEGEN_EMIT_HOST_H

#include <errno.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// C programs have come to rely on it, for NAN and the like.
#ifndef __cplusplus
#include <math.h>
#endif

#if defined(__unix__) || defined(__APPLE__)
#include <unistd.h>
#endif

/// The longest line, with its line end. It keeps a wild width from taking all
/// the memory.
#ifndef TRACEGEN_MAX_LINE
#define TRACEGEN_MAX_LINE (16 * 1024 * 1024)
#endif

/// Define both to use the VM's own allocator.
#ifndef TRACEGEN_MALLOC
#define TRACEGEN_MALLOC(size) malloc(size)
#define TRACEGEN_FREE(memory) free(memory)
#endif

#ifdef __cplusplus
#define TRACEGEN_FUNCTION inline
#else
#define TRACEGEN_FUNCTION static inline
#endif

// An inlined function shrinks to a few instructions once its arguments are
// known. An outlined one keeps its code and its stack out of its callers.
#if defined(__GNUC__) && defined(__OPTIMIZE__)
#define TRACEGEN_INLINED __attribute__((always_inline)) TRACEGEN_FUNCTION
#ifdef __cplusplus
#define TRACEGEN_OUTLINED __attribute__((noinline)) inline
#else
#define TRACEGEN_OUTLINED __attribute__((noinline, unused)) static
#endif
#define TRACEGEN_RARELY(condition) __builtin_expect(!!(condition), 0)
#else
#define TRACEGEN_INLINED TRACEGEN_FUNCTION
#define TRACEGEN_OUTLINED TRACEGEN_FUNCTION
#define TRACEGEN_RARELY(condition) (condition)
#endif

#endif // TRACEGEN_EMIT_HOST_H
