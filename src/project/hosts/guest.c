#include "project/hosts/guest.h"

#include "base/suggestion.h"
#include "lang/interpreter.h"

void guest_start(Guest *guest, BudgetLimits limits, Diagnostics *diagnostics) {
    *guest = (Guest){.diagnostics = diagnostics};
    budget_init(&guest->budget, limits, &guest->failure);
    Interpreter *interpreter = interpreter_new(&guest->budget, diagnostics);
    guest->figures = (FigureContext){.arena = &guest->arena,
                                     .interpreter = interpreter,
                                     .scope = interpreter_scope(interpreter),
                                     .diagnostics = diagnostics,
                                     .fonts = fonts_new()};
}

void guest_finish(Guest *guest) {
    interpreter_free(guest->figures.interpreter);
    fonts_free(guest->figures.fonts);
    key_table_finish(&guest->paths);
    arena_finish(&guest->arena);
}

bool guest_set(Guest *guest, Span key, Span value) {
    FigureContext *figures = &guest->figures;
    Arena *arena = &guest->arena;
    if (span_equals(key, "edition")) {
        figures->edition = span_equals(value, "solutions") ? EDITION_SOLUTIONS : EDITION_STUDENT;
        return figures->edition == EDITION_SOLUTIONS || span_equals(value, "student") ||
               diagnostics_error(guest->diagnostics, value,
                                 "the edition is 'student' or 'solutions', not '%.*s'",
                                 (int)value.length, value.text);
    }
    if (span_equals(key, "lang")) {
        figures->language = language_load(arena, span_string(arena, value));
        if (!figures->language) {
            diagnostics_warning(guest->diagnostics, value,
                                "sprig's own words will be in English; its languages are %s",
                                language_list(arena));
        }
        return true;
    }
    if (span_equals(key, "theme")) {
        figures->has_theme = option_read_theme(arena, guest->diagnostics, value, &figures->theme);
        return figures->has_theme;
    }
    return span_equals(key, "notation")
               ? option_read_notation(arena, guest->diagnostics, value, &figures->notation)
               : diagnostics_error(
                     guest->diagnostics, key,
                     "unknown option '%.*s'; the options are edition, lang, theme and notation",
                     (int)key.length, key.text);
}
