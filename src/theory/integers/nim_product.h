#pragma once

#include <stdint.h>

uint64_t nim_product(uint64_t first, uint64_t second);
