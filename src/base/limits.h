// The limits on input and output, which docs/limits.md lists.
#pragma once

#include <stdint.h>

enum {
    MEBIBYTE = 1024 * 1024,
    LIMIT_SOURCE_BYTES = 16 * MEBIBYTE,
    LIMIT_NESTING = 1000,
    LIMIT_TABLE_COLUMNS = 1000,  // in Markdown: cmark takes quadratic time in the width of a row
    LIMIT_THINGS_DRAWN = 100000, // in one figure; also cells in one table
    LIMIT_PRINTED_BYTES = 16 * MEBIBYTE,
    LIMIT_DIGITS = 1000000,
    LIMIT_ITEMS = 10000000, // in a partition, or a stored list or set
    LIMIT_VERSIONS = 1000,
    LIMIT_PLAYABLE_POSITIONS = 5000,
    LIMIT_GAME_BITS = 62,
    LIMIT_IMAGE_PIXELS = 100000000,
    LIMIT_IMAGE_SIDE = 32767,
    DEFAULT_MAX_SECONDS = 60,
    DEFAULT_MAX_MEBIBYTES = 2048,
};

// A limit as a message spells it, such as "100,000". The text lasts to the end of the block.
#define WITH_COMMAS(number) write_with_commas(number, (char[WITH_COMMAS_ROOM]){0})
enum { WITH_COMMAS_ROOM = sizeof "18,446,744,073,709,551,615" };
const char *write_with_commas(uint64_t number, char room[WITH_COMMAS_ROOM]);
