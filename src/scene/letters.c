#include "scene/letters.h"

#include "base/utf8.h"

#include <glib.h>
#include <math.h>
#include <string.h>

static const double SCRIPT_SCALE = 0.73;
static const double SUPERSCRIPT_RISE = 0.37;
static const double SUBSCRIPT_DROP = 0.19;
static const double LINE_HEIGHT = 1.2;

typedef struct {
    double size;
    double rise;
    Script script;
    bool bold;
    bool italic;
    bool in_formula;
} LetterStyle;

// In ems, or negative for anything but a space. STIX has no glyph for most of these.
static double space_width(uint32_t code_point) {
    static const struct {
        uint32_t code_point;
        double ems;
    } spaces[] = {{' ', 0.25},     {0xA0, 0.25},    {0x2002, 0.5},   {0x2003, 1},
                  {0x2004, 0.333}, {0x2005, 0.25},  {0x2006, 0.167}, {0x2007, 0.5},
                  {0x2009, 0.167}, {0x200A, 0.083}, {0x200B, 0},     {0x202F, 0.167},
                  {0x205F, 0.222}, {0x2060, 0}};
    for (size_t index = 0; index < COUNT_OF(spaces) && spaces[index].code_point <= code_point;
         index++) {
        if (spaces[index].code_point == code_point) {
            return spaces[index].ems;
        }
    }
    return -1;
}

bool letter_is_space(Letter letter) {
    return space_width(letter.code_point) >= 0;
}

static Break break_after(uint32_t code_point, LetterStyle style) {
    if (style.script || code_point == 0xA0 || code_point == 0x202F || code_point == 0x2060) {
        return BREAK_IN_WORD;
    }
    if (code_point == ' ' && !style.in_formula) {
        return BREAK_BETWEEN_WORDS;
    }
    const bool separates =
        code_point == ',' || code_point == '|' || (code_point == '-' && !style.in_formula);
    return separates || space_width(code_point) >= 0 ? BREAK_IN_FORMULA : BREAK_IN_WORD;
}

static void add_letters(const LayoutContext *layout, const char *text, LetterStyle style,
                        Letters *letters) {
    const Face wanted = (Face)((style.bold ? FACE_BOLD : 0) | (style.italic ? FACE_ITALIC : 0));
    for (const char *end = text + strlen(text); text < end;) {
        uint32_t code_point = 0;
        const size_t size = utf8_decode(text, (size_t)(end - text), &code_point);
        text += MAX(size, 1);
        code_point = g_unichar_iscntrl(code_point) ? ' ' : code_point;
        const Face face = fonts_face_with(layout->fonts, wanted, code_point);
        VECTOR_PUSH(letters,
                    (Letter){code_point, face, style.script, break_after(code_point, style),
                             (float)style.size, (float)style.rise});
    }
}

static void flatten(const LayoutContext *layout, const Rich *rich, LetterStyle style,
                    Letters *letters) {
    if (rich->kind == RICH_SUPERSCRIPT || rich->kind == RICH_SUBSCRIPT) {
        const bool is_above = rich->kind == RICH_SUPERSCRIPT;
        style.rise += style.size * (is_above ? SUPERSCRIPT_RISE : -SUBSCRIPT_DROP);
        style.size = fmax(style.size * SCRIPT_SCALE, SIZE_TINY);
        style.script = style.script ? style.script : is_above ? SCRIPT_ABOVE : SCRIPT_BELOW;
    }
    style.in_formula |= rich->kind == RICH_MATH || rich->kind == RICH_SYMBOL;
    style.bold |= rich->kind == RICH_BOLD;
    style.italic |= rich->kind == RICH_ITALIC || rich->kind == RICH_VARIABLE;
    // Mathematics stays upright in italic prose.
    style.italic &=
        rich->kind != RICH_MATH && rich->kind != RICH_SYMBOL && rich->kind != RICH_CALLIGRAPHIC;
    if (rich->kind == RICH_CALLIGRAPHIC) {
        add_letters(layout, rich_unicode(layout->arena, rich), style, letters);
    } else if (rich->text) {
        add_letters(layout, rich->text, style, letters);
    }
    for (size_t index = 0; index < rich->children.count; index++) {
        flatten(layout, rich->children.items[index], style, letters);
    }
}

static double size_of(TextStyle style) {
    return style.size > 0 ? style.size : SIZE_TEXT;
}

Letters letters_of(const LayoutContext *layout, const Rich *text, TextStyle style) {
    Letters letters = {0};
    if (text) {
        flatten(layout, text,
                (LetterStyle){.size = size_of(style), .bold = style.bold, .italic = style.italic},
                &letters);
    }
    return letters;
}

static const Shaped *shape(const LayoutContext *layout, const Letter *letters, size_t count) {
    Buffer text = {0};
    for (size_t index = 0; index < count; index++) {
        buffer_add_code_point(&text, letters[index].code_point);
    }
    const Shaped *shaped =
        fonts_shape(layout->fonts, letters->face, buffer_text(&text), text.length);
    buffer_finish(&text);
    return shaped;
}

double letter_width(const LayoutContext *layout, Letter letter) {
    const double ems = space_width(letter.code_point);
    return letter.size * (ems >= 0 ? ems : shape(layout, &letter, 1)->advance / UNITS_PER_EM);
}

// How many letters are shaped together. A run holds only lone plain spaces, and none at its
// ends, so that a browser sets it exactly as it was measured.
static size_t run_length(const Letter *letters, size_t count) {
    size_t length = 1;
    for (size_t index = 1; index < count && index <= length + 1; index++) {
        const Letter letter = letters[index];
        if (letter.face != letters->face || letter.size != letters->size ||
            letter.rise != letters->rise || (letter_is_space(letter) && letter.code_point != ' ')) {
            break;
        }
        length = letter.code_point == ' ' ? length : index + 1;
    }
    return length;
}

typedef struct {
    double x;        // where the next run starts
    double overhang; // of the last run's ink beyond that, which TeX calls the italic correction
    double script_start;
    double script_end;
    Script script;
    double ascent;
    double descent;
} Cursor;

static void enter_script(Cursor *cursor, Script script) {
    if (script != SCRIPT_BELOW) {
        cursor->x += cursor->overhang;
    }
    cursor->overhang = 0;
    if (script == cursor->script) {
        return;
    }
    if (!cursor->script) {
        cursor->script_start = cursor->script_end = cursor->x;
    } else if (script) {
        cursor->script_end = cursor->x;
        cursor->x = cursor->script_start;
    } else {
        cursor->x = fmax(cursor->x, cursor->script_end) + 0.4;
    }
    cursor->script = script;
}

static void set_run(const LayoutContext *layout, Box *line, Cursor *cursor, TextRun run,
                    double rise, bool follows_ink) {
    const double scale = run.size / UNITS_PER_EM;
    const Rect ink = run.shaped->ink;
    // The tail of an italic f or j reaches back under what comes before.
    cursor->x += follows_ink ? 0.6 * fmax(-ink.x, 0) * scale : 0;
    ARENA_PUSH(layout->arena, &line->elements,
               (Element){.kind = ELEMENT_TEXT, .at = {cursor->x, -rise}, .text = run});
    cursor->x += run.shaped->advance * scale;
    cursor->overhang = fmax(ink.x + ink.width - run.shaped->advance, 0) * scale;
    cursor->ascent = fmax(cursor->ascent, rise - ink.y * scale);
    cursor->descent = fmax(cursor->descent, (ink.y + ink.height) * scale - rise);
}

const Box *letters_set_line(const LayoutContext *layout, Letters all, TextLine text) {
    const Letter *letters = text.count > 0 ? all.items + text.first : NULL;
    const size_t count = text.count;
    const double em = size_of(text.style);
    text.style.size = em;
    text.style.ink = text.style.ink ? text.style.ink : INK_TEXT;
    Cursor cursor = {.ascent = (LINE_HEIGHT / 2 + TEXT_AXIS) * em,
                     .descent = (LINE_HEIGHT / 2 - TEXT_AXIS) * em};
    Box *line = box_new(layout, 0, 0, 0);
    for (size_t start = 0, length = 1; start < count; start += length) {
        const Letter first = letters[start];
        enter_script(&cursor, first.script);
        if (letter_is_space(first)) {
            length = 1;
            cursor.x += letter_width(layout, first);
            continue;
        }
        length = run_length(letters + start, count - start);
        const TextRun run = {shape(layout, letters + start, length), first.size, text.style.ink};
        set_run(layout, line, &cursor, run, first.rise,
                !start || !letter_is_space(letters[start - 1]));
    }
    enter_script(&cursor, SCRIPT_NONE);
    for (size_t index = 0; index < line->elements.count; index++) {
        line->elements.items[index].at.y += cursor.ascent;
    }
    line->line = arena_copy(layout->arena, &text, 1, sizeof text);
    line->width = cursor.x;
    line->height = cursor.ascent + cursor.descent;
    line->baseline = cursor.ascent;
    return line;
}

const Box *box_text(const LayoutContext *layout, const Rich *text, TextStyle style) {
    const Letters letters = letters_of(layout, text, style);
    const Box *line = letters_set_line(layout, letters, (TextLine){text, 0, letters.count, style});
    free(letters.items);
    return line;
}

// A symbol that loses only its spaces is still that symbol, and one cut anywhere else is just text.
static const Rich *cut_leaf(Arena *arena, const Rich *leaf, size_t from, size_t to) {
    const char *start = g_utf8_offset_to_pointer(leaf->text, (glong)from);
    const char *end = g_utf8_offset_to_pointer(leaf->text, (glong)to);
    Rich *cut = arena_copy(arena, leaf, 1, sizeof *leaf);
    cut->text = arena_substring(arena, start, (size_t)(end - start));
    for (const char *at = leaf->text; leaf->kind == RICH_SYMBOL && *at; at = g_utf8_next_char(at)) {
        if ((at < start || at >= end) && space_width(g_utf8_get_char(at)) < 0) {
            return rich_text(arena, cut->text);
        }
    }
    return cut;
}

// Its letters from `from` up to `to`, of which there is at least one.
static const Rich *cut_rich(Arena *arena, const Rich *rich, size_t from, size_t to) {
    if (from == 0 && to == rich_length(rich)) {
        return rich;
    }
    if (rich->text) {
        return cut_leaf(arena, rich, from, to);
    }
    Rich *group = rich_group(arena, rich->kind);
    for (size_t index = 0, at = 0; index < rich->children.count && at < to; index++) {
        const Rich *child = rich->children.items[index];
        const size_t end = at + rich_length(child);
        if (end > from) {
            rich_append(arena, group,
                        cut_rich(arena, child, MAX(from, at) - at, MIN(to, end) - at));
        }
        at = end;
    }
    return group;
}

const Rich *text_line_rich(Arena *arena, const TextLine *line) {
    return line->count > 0 ? cut_rich(arena, line->whole, line->first, line->first + line->count)
                           : NULL;
}
