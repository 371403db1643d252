#include "base/limits.h"

const char *write_with_commas(uint64_t number, char room[WITH_COMMAS_ROOM]) {
    char *start = room + WITH_COMMAS_ROOM - 1;
    *start = '\0';
    for (int digits = 0; digits == 0 || number > 0; digits++, number /= 10) {
        if (digits > 0 && digits % 3 == 0) {
            *--start = ',';
        }
        *--start = (char)('0' + number % 10);
    }
    return start;
}
