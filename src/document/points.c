#include "document/points.h"

#include <glib.h>
#include <inttypes.h>
#include <math.h>

Points points_read(Diagnostics *diagnostics, Span value) {
    g_autofree char *text = g_strndup(value.text, value.length);
    if (!g_regex_match_simple("^(?:\\d{1,4}|\\d{0,4}[.,]\\d\\d?)$", text, G_REGEX_RAW, 0)) {
        // Only a warning, as it was when the attribute meant nothing.
        diagnostics_warning(diagnostics, value,
                            "'points' takes a number below 10,000, such as 4 or 2.5, so this is "
                            "not counted");
        return (Points){0};
    }
    const double points = g_ascii_strtod(g_strdelimit(text, ",", '.'), NULL);
    return (Points){.written = value, .hundredths = llround(points * HUNDREDTHS_PER_POINT)};
}

const char *points_decimal(Words words, int64_t hundredths) {
    const int64_t whole = hundredths / HUNDREDTHS_PER_POINT;
    const int rest = (int)(hundredths % HUNDREDTHS_PER_POINT);
    if (rest == 0) {
        return arena_printf(words.arena, "%" PRId64, whole);
    }
    const bool is_tenths = rest % 10 == 0;
    return arena_printf(words.arena, "%" PRId64 "%s%0*d", whole, words_text(words, "decimal|."),
                        is_tenths ? 1 : 2, is_tenths ? rest / 10 : rest);
}

const char *points_text(Words words, int64_t hundredths) {
    const Rich *text = hundredths % HUNDREDTHS_PER_POINT == 0
                           ? words_count(words, (uint64_t)hundredths / HUNDREDTHS_PER_POINT,
                                         "{n} point", "{n} points")
                           : words_say(words, "decimal|{1} points",
                                       rich_text(words.arena, points_decimal(words, hundredths)));
    return rich_unicode(words.arena, text);
}

Number points_number(int64_t hundredths) {
    int64_t divisor = HUNDREDTHS_PER_POINT;
    while (hundredths % divisor != 0 || HUNDREDTHS_PER_POINT % divisor != 0) {
        divisor--;
    }
    return (Number){.numerator = hundredths / divisor,
                    .denominator = HUNDREDTHS_PER_POINT / divisor};
}
