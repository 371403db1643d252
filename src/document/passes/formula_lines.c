#include "document/passes/formula_lines.h"

typedef enum {
    LAYOUT_PLAIN,     // one line, which needs no environment
    LAYOUT_ROWS,      // a number for each row
    LAYOUT_EQNARRAY,  // likewise, with an "&" on both sides of the relation
    LAYOUT_STAGGERED, // one number for all rows, with those after the first indented
} Layout;

typedef struct {
    const char *name;
    const char *replacement;
    Layout layout;
    bool is_numbered; // unless it is starred
} Display;

static const Display displays[] = {
    {"equation", NULL, LAYOUT_PLAIN, true},        {"displaymath", NULL, LAYOUT_PLAIN, false},
    {"align", "align*", LAYOUT_ROWS, true},        {"flalign", "align*", LAYOUT_ROWS, true},
    {"alignat", "alignat*", LAYOUT_ROWS, true},    {"gather", "gather*", LAYOUT_ROWS, true},
    {"eqnarray", "align*", LAYOUT_EQNARRAY, true}, {"multline", "align*", LAYOUT_STAGGERED, true},
};

// A line that is being read.
typedef struct {
    FormulaLine line;
    bool is_numbered; // by its environment
    bool has_notag;
    bool has_content;
    size_t ampersands;
} OpenLine;

typedef struct {
    Arena *arena;
    TexTokens input;
    size_t at; // the next token
    FormulaLines result;
    size_t depth;        // in braces and environments
    const Display *rows; // the environment whose rows are being read, or NULL
    size_t rows_depth;
    OpenLine row;
    OpenLine whole; // what is outside any rows
} Reader;

// Takes the group at `*at`, after any spaces, and gives its text. Absent if there is none.
static Span take_group(Arena *arena, TexTokens tokens, size_t *at) {
    size_t start = *at;
    while (start < tokens.count && tex_is_space(tokens.items[start])) {
        start++;
    }
    if (start + 1 >= tokens.count || !tex_token_is(tokens.items[start], "{")) {
        return (Span){0};
    }
    Buffer text = {0};
    *at = start + 1;
    for (size_t depth = 1; *at < tokens.count;) {
        const TexToken token = tokens.items[(*at)++];
        depth += tex_token_is(token, "{");
        if (tex_token_is(token, "}") && --depth == 0) {
            break;
        }
        buffer_add_bytes(&text, token.text.text, token.text.length);
    }
    Span group = tokens.items[start + 1].place;
    group.length = text.length;
    group.text = buffer_into_arena(&text, arena);
    return span_trim(group);
}

static OpenLine *open_line(Reader *reader) {
    return reader->rows ? &reader->row : &reader->whole;
}

static void add(Reader *reader, const char *text) {
    ARENA_PUSH(reader->arena, &reader->result.tokens,
               tex_token_at(text, reader->input.items[reader->at - 1].place));
}

// Copies the tokens that have been taken since `start`.
static void copy(Reader *reader, size_t start) {
    for (size_t i = start; i < reader->at; i++) {
        ARENA_PUSH(reader->arena, &reader->result.tokens, reader->input.items[i]);
    }
}

static bool take_if(Reader *reader, const char *text) {
    const bool is_next =
        reader->at < reader->input.count && tex_token_is(reader->input.items[reader->at], text);
    reader->at += is_next;
    return is_next;
}

static size_t end_before_spaces(TexTokens tokens) {
    while (tokens.count > 0 && tex_is_space(tokens.items[tokens.count - 1])) {
        tokens.count--;
    }
    return tokens.count;
}

static bool wants_number(const OpenLine *open) {
    return open->line.ids.count > 0 || (open->is_numbered && open->has_content && !open->has_notag);
}

static void end_row(Reader *reader) {
    OpenLine *row = &reader->row;
    row->line.end = end_before_spaces(reader->result.tokens);
    row->line.is_counted = wants_number(row) && !row->line.tag;
    if (row->has_content || row->line.is_counted || row->line.tag) {
        ARENA_PUSH(reader->arena, &reader->result.lines, row->line);
    }
    *row = (OpenLine){.is_numbered = row->is_numbered};
}

static void mark_content(Reader *reader) {
    open_line(reader)->has_content = reader->whole.has_content = true;
}

static const Display *find_display(Span name) {
    name.length -= name.length > 0 && name.text[name.length - 1] == '*';
    for (size_t i = 0; name.text && i < COUNT_OF(displays); i++) {
        if (span_equals(name, displays[i].name)) {
            return &displays[i];
        }
    }
    return NULL;
}

static void read_environment(Reader *reader, size_t start, bool begins) {
    const Span name = take_group(reader->arena, reader->input, &reader->at);
    const Display *display = find_display(name);
    const bool is_numbered = display && display->is_numbered && span_equals(name, display->name);
    if (display && display->layout == LAYOUT_PLAIN) {
        open_line(reader)->is_numbered |= is_numbered;
        return;
    }
    if (!begins && reader->rows && reader->depth == reader->rows_depth) {
        end_row(reader);
        reader->rows = NULL;
    }
    if (!display || span_equals(name, display->replacement)) {
        copy(reader, start);
    } else {
        ARENA_PUSH(reader->arena, &reader->result.tokens, reader->input.items[start]);
        add(reader, arena_printf(reader->arena, "{%s}", display->replacement));
    }
    reader->depth = begins ? reader->depth + 1 : reader->depth - (reader->depth > 0);
    if (!display) {
        mark_content(reader);
    } else if (begins && !reader->rows) {
        reader->rows = display;
        reader->rows_depth = reader->depth;
        reader->row = (OpenLine){.is_numbered = is_numbered};
        if (display->layout == LAYOUT_STAGGERED) {
            add(reader, "&");
        }
    }
}

static void read_row_break(Reader *reader, size_t start) {
    const bool is_staggered = reader->rows->layout == LAYOUT_STAGGERED;
    if (!is_staggered) {
        end_row(reader);
    }
    for (bool in_gap = take_if(reader, "["); in_gap && reader->at < reader->input.count;) {
        in_gap = !tex_token_is(reader->input.items[reader->at++], "]");
    }
    copy(reader, start);
    if (is_staggered) {
        add(reader, "&\\qquad{}");
    }
}

static void read_token(Reader *reader) {
    const size_t start = reader->at++;
    const TexToken token = reader->input.items[start];
    const bool is_in_row = reader->rows && reader->depth == reader->rows_depth;
    OpenLine *open = open_line(reader);
    const Span id = tex_token_is(token, "\\label")
                        ? take_group(reader->arena, reader->input, &reader->at)
                        : (Span){0};
    if (id.length > 0) {
        ARENA_PUSH(reader->arena, &open->line.ids, id);
    } else if (tex_token_is(token, "\\begin") || tex_token_is(token, "\\end")) {
        read_environment(reader, start, tex_token_is(token, "\\begin"));
    } else if (tex_token_is(token, "\\notag") || tex_token_is(token, "\\nonumber")) {
        open->has_notag = true;
    } else if (tex_token_is(token, "\\tag")) {
        take_if(reader, "*");
        const Span tag = take_group(reader->arena, reader->input, &reader->at);
        size_t next = reader->at;
        while (next + 1 < reader->input.count && tex_is_space(reader->input.items[next])) {
            next++;
        }
        const Span bare = next < reader->input.count ? reader->input.items[next].text : token.text;
        open->line.tag = span_string(reader->arena, tag.text ? tag : bare);
        copy(reader, start);
    } else if (is_in_row && (tex_token_is(token, "\\\\") || tex_token_is(token, "\\cr"))) {
        read_row_break(reader, start);
    } else if (is_in_row && reader->rows->layout == LAYOUT_EQNARRAY && tex_token_is(token, "&") &&
               ++open->ampersands == 2) {
        add(reader, " ");
    } else {
        reader->depth += tex_token_is(token, "{");
        reader->depth -= tex_token_is(token, "}") && reader->depth > 0;
        if (!tex_is_space(token) && !tex_token_is(token, "\\\\")) {
            mark_content(reader);
        }
        copy(reader, start);
    }
}

// What names or numbers the whole formula goes to its first row with a number, or else to its last.
static void end_whole(Reader *reader) {
    FormulaLines *result = &reader->result;
    const OpenLine *whole = &reader->whole;
    size_t chosen = 0;
    while (chosen < result->lines.count && !result->lines.items[chosen].is_counted &&
           !result->lines.items[chosen].tag) {
        chosen++;
    }
    if (chosen == result->lines.count && (chosen == 0 || whole->line.tag)) {
        ARENA_PUSH(reader->arena, &result->lines,
                   (FormulaLine){.end = end_before_spaces(result->tokens), .tag = whole->line.tag});
    }
    FormulaLine *line = &result->lines.items[chosen - (chosen == result->lines.count)];
    line->is_counted |= wants_number(whole) && !line->tag;
    for (size_t i = 0; i < whole->line.ids.count; i++) {
        ARENA_PUSH(reader->arena, &line->ids, whole->line.ids.items[i]);
    }
    result->is_empty = !whole->has_content && !line->is_counted && !line->tag;
}

FormulaLines formula_lines(Arena *arena, const Math *math, TexTokens tokens) {
    if (!math->is_display) {
        return (FormulaLines){.tokens = tokens, .is_empty = end_before_spaces(tokens) == 0};
    }
    Reader reader = {.arena = arena, .input = tokens};
    if (math->id.length > 0) {
        ARENA_PUSH(arena, &reader.whole.line.ids, math->id);
    }
    while (reader.at < tokens.count) {
        read_token(&reader);
    }
    if (reader.rows) {
        end_row(&reader);
    }
    end_whole(&reader);
    return reader.result;
}

const char *formula_escape(Arena *arena, const char *number) {
    Buffer text = {0};
    for (; *number; number++) {
        if (strchr("\\^~", *number)) {
            buffer_printf(&text, "{\\char%d}", *number);
        } else {
            buffer_printf(&text, "%s%c", strchr("{}$&#%_", *number) ? "\\" : "", *number);
        }
    }
    return buffer_into_arena(&text, arena);
}

static bool takes_text(TexToken token) {
    static const char *const commands[] = {"\\text", "\\textrm", "\\textit", "\\textbf", "\\tag"};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        if (tex_token_is(token, commands[i])) {
            return true;
        }
    }
    return false;
}

TexTokens formula_resolve(Arena *arena, TexTokens tokens, FormulaResolve resolve, void *context) {
    TexTokens resolved = {0};
    size_t text_depth = 0;
    for (size_t at = 0; at < tokens.count;) {
        TexToken token = tokens.items[at++];
        if (tex_token_is(token, "{")) {
            text_depth += text_depth > 0 || (at > 1 && takes_text(tokens.items[at - 2]));
        }
        text_depth -= text_depth > 0 && tex_token_is(token, "}");
        const bool has_brackets = tex_token_is(token, "\\eqref");
        const Span id = has_brackets || tex_token_is(token, "\\ref")
                            ? take_group(arena, tokens, &at)
                            : (Span){0};
        if (id.text) {
            const char *number = resolve(context, id);
            const char *text = number && number[0] ? formula_escape(arena, number) : "??";
            text = has_brackets ? arena_printf(arena, "(%s)", text) : text;
            token = tex_token_at(text_depth ? text : arena_printf(arena, "\\text{%s}", text),
                                 token.place);
        }
        ARENA_PUSH(arena, &resolved, token);
    }
    return resolved;
}
