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
    bool in_fraction;
    Ink ink;
} LetterStyle;

static Cluster set_letters(const LayoutContext *layout, const Letter *letters, size_t count,
                           Ink ink);
static void flatten(const LayoutContext *layout, const Rich *rich, LetterStyle style,
                    Letters *letters);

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

static bool is_one_of(uint32_t code_point, const char *characters) {
    return code_point && g_utf8_strchr(characters, -1, code_point);
}

static bool separates_options(uint32_t code_point) {
    return is_one_of(code_point, ",|∣‖⦀");
}

static Break break_after(uint32_t code_point, LetterStyle style) {
    if (style.script || code_point == 0xA0 || code_point == 0x202F || code_point == 0x2060) {
        return BREAK_IN_WORD;
    }
    if (code_point == ' ' && !style.in_formula) {
        return BREAK_BETWEEN_WORDS;
    }
    const bool separates =
        separates_options(code_point) || (code_point == '-' && !style.in_formula);
    return separates || space_width(code_point) >= 0 ? BREAK_IN_FORMULA : BREAK_IN_WORD;
}

static void worsen_breaks_in_brackets(Letters letters) {
    size_t depth = 0;
    uint32_t last_shown = 0;
    for (size_t index = 0; index < letters.count; index++) {
        Letter *letter = &letters.items[index];
        last_shown = letter_is_space(*letter) ? last_shown : letter->code_point;
        depth += is_one_of(letter->code_point, "([{");
        depth -= depth > 0 && is_one_of(letter->code_point, ")]}");
        if (letter->after == BREAK_BETWEEN_WORDS) {
            depth = 0;
        } else if (letter->after == BREAK_IN_FORMULA && depth > 0) {
            const size_t worse = MIN(depth, BREAK_IN_FORMULA - BREAK_IN_DEEPEST_BRACKETS);
            letter->after =
                separates_options(last_shown) ? (Break)(BREAK_IN_FORMULA - worse) : BREAK_IN_OPTION;
        }
    }
}

static TextStyle text_style_of(LetterStyle style) {
    return (TextStyle){style.size, style.ink, style.bold, style.italic};
}

static void add_cluster(const LayoutContext *layout, Cluster cluster, size_t length,
                        LetterStyle style, Letters *letters) {
    Letter letter = {.cluster = arena_copy(layout->arena, &cluster, 1, sizeof cluster),
                     .script = style.script,
                     .size = (float)style.size,
                     .rise = (float)style.rise};
    for (size_t index = 0; index < length; index++) {
        VECTOR_PUSH(letters, letter);
        letter.cluster = NULL;
    }
}

// The font cannot place a combining accent, so the letter before it becomes a cluster.
static void accent_last_letter(const LayoutContext *layout, const TexAccent *accent,
                               LetterStyle style, Letters *letters) {
    Letter base = letters->items[--letters->count];
    style = (LetterStyle){.size = base.size,
                          .rise = base.rise,
                          .script = base.script,
                          .bold = style.bold,
                          .italic = base.face & FACE_ITALIC,
                          .ink = style.ink};
    base.rise = 0;
    base.script = SCRIPT_NONE;
    const Cluster alone = set_letters(layout, &base, 1, style.ink);
    add_cluster(layout, cluster_accent(layout, &alone, accent, text_style_of(style)), 2, style,
                letters);
}

static void add_letters(const LayoutContext *layout, const char *text, LetterStyle style,
                        Letters *letters) {
    const Face wanted = (Face)((style.bold ? FACE_BOLD : 0) | (style.italic ? FACE_ITALIC : 0));
    for (const char *end = text + strlen(text); text < end;) {
        uint32_t code_point = 0;
        const size_t size = utf8_decode(text, (size_t)(end - text), &code_point);
        text += MAX(size, 1);
        code_point = g_unichar_iscntrl(code_point) ? ' ' : code_point;
        const TexAccent *accent = tex_accent_of(code_point);
        const uint32_t before = letters->count ? letters->items[letters->count - 1].code_point : 0;
        gunichar composed = 0;
        // The font has the accented letters of European languages whole.
        if (accent && before &&
            !(g_unichar_compose(before, code_point, &composed) && composed < 0x180)) {
            accent_last_letter(layout, accent, style, letters);
            continue;
        }
        const Face face = fonts_face_with(layout->fonts, wanted, code_point);
        VECTOR_PUSH(letters,
                    (Letter){code_point, NULL, face, style.script, break_after(code_point, style),
                             (float)style.size, (float)style.rise});
    }
}

// Its children on a baseline of their own. `is_italic` is that of the last letter.
static Cluster set_part(const LayoutContext *layout, const Rich *part, LetterStyle style,
                        bool *is_italic) {
    Letters letters = {0};
    style.in_fraction |= style.script != SCRIPT_NONE;
    style.script = SCRIPT_NONE;
    style.rise = 0;
    for (size_t index = 0; index < part->children.count; index++) {
        flatten(layout, part->children.items[index], style, &letters);
    }
    *is_italic = letters.count > 0 && letters.items[letters.count - 1].face & FACE_ITALIC;
    const Cluster cluster = set_letters(layout, letters.items, letters.count, style.ink);
    free(letters.items);
    return cluster;
}

static Cluster set_cluster(const LayoutContext *layout, const Rich *rich, LetterStyle style) {
    TextStyle around = text_style_of(style);
    if (rich->kind == RICH_ACCENT) {
        const Cluster base = set_part(layout, rich, style, &around.italic);
        return cluster_accent(layout, &base, tex_accent_of(rich->accent), around);
    }
    if (rich->kind == RICH_ROOT) {
        const Cluster radicand = set_part(layout, rich->children.items[0], style, &around.italic);
        return cluster_root(layout, &radicand, around);
    }
    style.size = fraction_part_size(style.size);
    style.in_fraction = true;
    const Cluster above = set_part(layout, rich->children.items[0], style, &around.italic);
    const Cluster below = set_part(layout, rich->children.items[1], style, &around.italic);
    return cluster_fraction(layout, &above, &below, around);
}

static void flatten(const LayoutContext *layout, const Rich *rich, LetterStyle style,
                    Letters *letters) {
    // In a script or another fraction there is no smaller size left to stack in.
    if (rich->kind == RICH_FRACTION && (style.script || style.in_fraction)) {
        rich = rich_slashed(layout->arena, rich);
    }
    if (rich_is_cluster(rich)) {
        add_cluster(layout, set_cluster(layout, rich, style), rich_length(rich), style, letters);
        return;
    }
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

static TextStyle made_definite(TextStyle style) {
    style.size = style.size > 0 ? style.size : SIZE_TEXT;
    style.ink = style.ink ? style.ink : INK_TEXT;
    return style;
}

Letters letters_of(const LayoutContext *layout, const Rich *text, TextStyle style) {
    Letters letters = {0};
    style = made_definite(style);
    if (text) {
        flatten(
            layout, text,
            (LetterStyle){
                .size = style.size, .bold = style.bold, .italic = style.italic, .ink = style.ink},
            &letters);
    }
    worsen_breaks_in_brackets(letters);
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
    if (!letter.code_point) {
        return letter.cluster ? letter.cluster->width : 0;
    }
    const double ems = space_width(letter.code_point);
    return letter.size * (ems >= 0 ? ems : shape(layout, &letter, 1)->advance / UNITS_PER_EM);
}

// How many letters are shaped together. A run holds only lone plain spaces, and none at its
// ends, so that a browser sets it exactly as it was measured.
static size_t run_length(const Letter *letters, size_t count) {
    size_t length = 1;
    for (size_t index = 1; index < count && index <= length + 1; index++) {
        const Letter letter = letters[index];
        if (!letter.code_point || letter.face != letters->face || letter.size != letters->size ||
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

static void set_run(const LayoutContext *layout, Cluster *line, Cursor *cursor, TextRun run,
                    double rise, bool follows_ink) {
    const double scale = run.size / UNITS_PER_EM;
    const Rect ink = run.shaped->ink;
    // The tail of an italic f or j reaches back under what comes before.
    cursor->x += follows_ink ? 0.6 * fmax(-ink.x, 0) * scale : 0;
    cluster_add_run(layout, line, run, (Point){cursor->x, -rise});
    cursor->x += run.shaped->advance * scale;
    cursor->overhang = fmax(ink.x + ink.width - run.shaped->advance, 0) * scale;
}

static Cluster set_letters(const LayoutContext *layout, const Letter *letters, size_t count,
                           Ink ink) {
    Cursor cursor = {0};
    Cluster line = {0};
    for (size_t start = 0, length = 1; start < count; start += length) {
        const Letter first = letters[start];
        length = 1;
        if (!first.code_point && !first.cluster) {
            continue;
        }
        enter_script(&cursor, first.script);
        if (first.cluster) {
            cluster_add(layout, &line, first.cluster, (Point){cursor.x, -first.rise});
        }
        if (first.cluster || letter_is_space(first)) {
            cursor.x += letter_width(layout, first);
            continue;
        }
        length = run_length(letters + start, count - start);
        const TextRun run = {shape(layout, letters + start, length), first.size, ink};
        set_run(layout, &line, &cursor, run, first.rise,
                !start || !letter_is_space(letters[start - 1]));
    }
    enter_script(&cursor, SCRIPT_NONE);
    line.width = cursor.x;
    return line;
}

const Box *letters_set_line(const LayoutContext *layout, Letters all, TextLine text) {
    text.style = made_definite(text.style);
    const Cluster set = set_letters(layout, text.count > 0 ? all.items + text.first : NULL,
                                    text.count, text.style.ink);
    const double middle = TEXT_AXIS * text.style.size;
    const double half = LINE_HEIGHT / 2 * text.style.size;
    double above = fmax(half, -set.ink.y - middle);
    double below = fmax(half, set.ink.y + set.ink.height + middle);
    // With equal room on both sides, centred lines share a baseline whether or not they stack.
    if (set.is_stacked) {
        above = below = fmax(above, below);
    }
    Box *line = box_new(layout, set.width, above + below, above + middle);
    line->elements.items = set.elements.items;
    line->elements.count = line->elements.capacity = set.elements.count;
    for (size_t index = 0; index < line->elements.count; index++) {
        line->elements.items[index].at.y += line->baseline;
    }
    line->line = arena_copy(layout->arena, &text, 1, sizeof text);
    return line;
}

const Box *box_text(const LayoutContext *layout, const Rich *text, TextStyle style) {
    text = rich_in_style(layout->arena, text, layout->notation);
    const Letters letters = letters_of(layout, text, style);
    const Box *line = letters_set_line(layout, letters, (TextLine){text, 0, letters.count, style});
    free(letters.items);
    return line;
}
