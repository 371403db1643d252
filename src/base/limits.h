// The limits on input and output, which docs/limits.md lists.
#pragma once

enum {
    MEBIBYTE = 1024 * 1024,
    LIMIT_SOURCE_BYTES = 16 * MEBIBYTE,
    LIMIT_NESTING = 1000,
    LIMIT_THINGS_DRAWN = 100000, // in one figure; also cells in one table
    LIMIT_PRINTED_BYTES = 16 * MEBIBYTE,
    LIMIT_DIGITS = 1000000,
    LIMIT_ITEMS = 10000000, // in a partition, or a stored list or set
    LIMIT_GAME_BITS = 62,
    LIMIT_IMAGE_PIXELS = 100000000,
    LIMIT_IMAGE_SIDE = 32767,
    DEFAULT_MAX_SECONDS = 60,
    DEFAULT_MAX_MEBIBYTES = 2048,
};

// As a message spells it.
#define LIMIT_ITEMS_TEXT "10,000,000"
