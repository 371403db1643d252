// KaTeX's own parser, run by Duktape.
#pragma once

#include "base/arena.h"
#include "base/budget.h"

// Made by tools/embed_katex.c when sprig is built. It is empty if no KaTeX was found then.
typedef struct {
    const unsigned char *bytes;
    size_t length;
    const char *script_digest; // SHA-256
    long duktape_version;
} KatexBytecode;

extern const KatexBytecode katex_bytecode;

typedef struct Katex Katex;

typedef struct {
    const char *reason; // NULL if the formula is sound
    bool has_place;
    size_t offset; // in bytes
} KatexFault;

// Starts the KaTeX that pages use, or the one that is compiled in if Duktape cannot run that.
// NULL if neither starts, which the budget's failure then explains.
Katex *katex_start(Arena *arena, Budget *budget);
void katex_finish(Katex *katex);
// The version that is running, if pages use another; or else NULL.
const char *katex_stand_in(const Katex *katex);

// False if the budget ran out.
bool katex_parse(Katex *katex, const char *tex, bool is_display, KatexFault *fault);
