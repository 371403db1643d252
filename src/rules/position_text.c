#include "rules/position_text.h"

#include "base/utf8.h"

#include "rules/spelling.h"

bool text_fail(const TextReader *reader, TextFault fault, const char *reason) {
    *reader->fault = fault;
    return FAIL_INPUT(reader->budget->failure, "%s", reason);
}

bool text_expected(const TextReader *reader, size_t offset, const char *expected) {
    uint32_t character = 0;
    const size_t length = offset < reader->length ? utf8_decode(reader->text + offset,
                                                                reader->length - offset, &character)
                                                  : 0;
    *reader->fault = (TextFault){offset, length};
    if (character < ' ') {
        return FAIL_INPUT(reader->budget->failure, "expected %s", expected);
    }
    return FAIL_INPUT(reader->budget->failure, "expected %s, not '%.*s'", expected, (int)length,
                      reader->text + offset);
}

const Rich *text_name(const Ruleset *ruleset, Arena *arena, State state) {
    const Rich *text =
        rich_printf(arena, "\"%s\"", ruleset->methods->to_data(ruleset, arena, state).text);
    return spell_call(arena, ruleset->title, &text, 1);
}
