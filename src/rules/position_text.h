// Reads and names the positions that an author writes as text, such as toads("T.F").
//
// A constructor NAME_from_text fills a Part whose words live in the arena given. On failure it
// records why, and sets `*fault` to the bytes to point at.
#pragma once

#include "rules/ruleset.h"

// A length of 0 means that something is missing at `offset`.
typedef struct {
    size_t offset;
    size_t length;
} TextFault;

typedef struct {
    Budget *budget;
    const char *text;
    size_t length;
    TextFault *fault;
} TextReader;

// Records the reason and the bytes at fault. Always returns false.
bool text_fail(const TextReader *reader, TextFault fault, const char *reason);
// The same for the character at `offset`, or for the end, where `expected` should have been.
bool text_expected(const TextReader *reader, size_t offset, const char *expected);

// title("text"), for a ruleset whose `to_data` gives that text.
const Rich *text_name(const Ruleset *ruleset, Arena *arena, State state);
