// Takes a block through its stages: definitions, items, the kind's own work, and the title and
// note.
#include "base/limits.h"
#include "base/utf8.h"
#include "figures/pictures/picture_kinds.h"
#include "figures/widgets/common.h"

#include <math.h>
#include <string.h>

enum { DESCRIPTION_BYTES = 700, CHARACTERS_PER_THING = 20, STEPS_PER_THING = 16 };
// A title or note wraps to the body's width, but no narrower than this.
#define NARROWEST_NOTE 420.0

bool figure_fail(Figure *figure, Span span) {
    return interpreter_report_failure(figure->interpreter, span);
}

static bool count_things(Figure *figure, size_t things, bool are_cells) {
    if (things > LIMIT_THINGS_DRAWN || figure->things + things > LIMIT_THINGS_DRAWN) {
        figure->things = LIMIT_THINGS_DRAWN + 1;
        return FAIL_LIMIT(figure->budget->failure,
                          are_cells ? "this table would have more than %s cells or lines"
                                    : "this figure would draw more than %s things",
                          WITH_COMMAS(LIMIT_THINGS_DRAWN));
    }
    figure->things += things;
    return budget_spend(figure->budget, STEPS_PER_THING * things);
}

bool figure_spend(Figure *figure, size_t things, Span span) {
    return count_things(figure, things, figure->block->role == BLOCK_TABLE) ||
           figure_fail(figure, span);
}

bool figure_spend_in_picture(Figure *figure, size_t things) {
    return count_things(figure, things, false);
}

const Rich *figure_spend_text(Figure *figure, const Rich *text, Span span) {
    return text && figure_spend(figure, rich_length(text) / CHARACTERS_PER_THING, span) ? text
                                                                                        : NULL;
}

const Rich *figure_typeset(Figure *figure, Value value, Span span) {
    return figure_spend_text(figure, typeset_value(&figure->typesetter, value, span), span);
}

bool figure_can_go_on(const Figure *figure) {
    return figure->things <= LIMIT_THINGS_DRAWN && !failure_message(figure->budget->failure);
}

bool figure_integer_option(Figure *figure, const char *name, int64_t least, int64_t most,
                           int64_t *integer) {
    Span text = block_option(figure->block, name);
    if (!text.text) {
        return true;
    }
    Value value;
    if (!text_evaluate(figure->interpreter, figure->scope, text, &value)) {
        return false;
    }
    if (value.kind != VALUE_NUMBER || !number_is_small_integer(value.number) ||
        value.number.numerator < least || value.number.numerator > most) {
        return diagnostics_error(figure->diagnostics, text,
                                 "'%s' is a whole number from %lld to %lld", name, (long long)least,
                                 (long long)most);
    }
    *integer = value.number.numerator;
    return true;
}

bool figure_range_option(Figure *figure, const char *name, IntegerRange *range) {
    Span text = block_option(figure->block, name);
    if (!text.text) {
        return true;
    }
    Value value;
    Integers integers = {0};
    if (!text_evaluate(figure->interpreter, figure->scope, text, &value) ||
        (value_is_collection(value) &&
         !value_to_integers(figure->interpreter, value, text, &integers))) {
        return false;
    }
    if (integers.count == 0 ||
        (uint64_t)integers.items[integers.count - 1] - (uint64_t)integers.items[0] !=
            integers.count - 1) {
        return diagnostics_error(figure->diagnostics, text,
                                 "'%s' is a range that is not empty, such as 0..59", name);
    }
    *range = (IntegerRange){integers.items[0], integers.count};
    return true;
}

bool figure_is_question(const Figure *figure) {
    return !block_choice(figure->block, "show");
}

bool figure_show(Figure *figure, const Box *body, const Rich *title) {
    figure->body = body;
    figure->title = title;
    return body && title;
}

void figure_describe(Figure *figure, const Rich *sentence) {
    Buffer *description = &figure->description;
    if (!sentence || description->length >= DESCRIPTION_BYTES) {
        return;
    }
    if (description->length > 0) {
        buffer_add_char(description, ' ');
    }
    rich_write_unicode(sentence, description);
    if (description->length > 2 * (size_t)DESCRIPTION_BYTES) {
        buffer_truncate(description, utf8_valid_prefix(description->data, DESCRIPTION_BYTES));
    }
    if (description->length >= DESCRIPTION_BYTES) {
        buffer_add(description, " …");
    }
}

const Scene *figure_scene(const Figure *figure, const Box *root, const char *title,
                          const char *description) {
    const Block *block = figure->block;
    Scene *scene = ARENA_NEW(figure->arena, Scene);
    *scene = (Scene){.root = root,
                     .fonts = figure->context->fonts,
                     .theme = figure->layout->theme,
                     .follows_page = !block->has_theme && !figure->context->has_theme,
                     .is_transparent = block_choice(block, "background"),
                     .scale = block->scale,
                     .title = title,
                     .description = description,
                     .span = block->span};
    return scene_check(scene, figure->diagnostics) ? scene : NULL;
}

static bool define_all(Interpreter *interpreter, Scope *scope, const Block *block) {
    bool ok = true;
    for (size_t i = 0; i < block->definitions.count; i++) {
        ok = scope_define(interpreter, scope, block->definitions.items[i]) && ok;
    }
    return ok;
}

static bool parse_items(Figure *figure) {
    const Block *block = figure->block;
    bool ok = true;
    for (size_t i = 0; !block->kind->reads_own_items && i < block->items.count; i++) {
        Item item = {0};
        ok = (block->kind->takes_pairs ? item_parse_pair : item_parse)(
                 figure->interpreter, figure->case_scope, block->items.items[i], &item) &&
             ok;
        ARENA_PUSH(figure->arena, &figure->items, item);
    }
    return ok;
}

static bool prepare(Figure *figure, Scope *scope) {
    const Block *block = figure->block;
    Span loop = block_option(block, "for");
    if (!loop.text) {
        bool defined = define_all(figure->interpreter, scope, block);
        return parse_items(figure) && defined;
    }
    figure->loop = loop_parse_among(figure->interpreter, scope, loop, block->definitions.items,
                                    block->definitions.count);
    if (!figure->loop) {
        return false;
    }
    figure->case_scope = loop_scope(figure->loop);
    return parse_items(figure);
}

typedef struct {
    const Rich *title;
    const Rich *note;
    const Rich *alt;
} Surround;

static bool read_surround(Figure *figure, Surround *surround) {
    bool ok = figure_label_option(figure, "title", &surround->title);
    ok = figure_label_option(figure, "note", &surround->note) && ok;
    return figure_label_option(figure, "alt", &surround->alt) && ok;
}

static const Box *surrounded(const Figure *figure, const Surround *surround) {
    double width = fmin(figure->layout->width, fmax(NARROWEST_NOTE, figure->body->width));
    BoxList boxes = {0};
    ARENA_PUSH(figure->arena, &boxes, wide_text_box(figure, surround->title, STYLE_TITLE));
    ARENA_PUSH(figure->arena, &boxes, figure->body);
    pictures_add_keys(figure, &boxes);
    ARENA_PUSH(figure->arena, &boxes, text_box(figure, surround->note, STYLE_MUTED, width));
    const Box *column = layout_column(figure->layout, boxes, GAP_MEDIUM, ALIGN_CENTER);
    return layout_pad(figure->layout, column, FIGURE_MARGIN, FIGURE_MARGIN);
}

static void restyle(const Figure *figure, const Rich **text) {
    *text = rich_in_style(figure->arena, *text, figure->layout->notation);
}

// Text in a box takes the block's notation as it is laid out, and the rest takes it here.
static void restyle_result(const Figure *figure, Result *result) {
    restyle(figure, &result->table.title);
    restyle(figure, &result->table.note);
    for (size_t i = 0; i < result->table.sections.count; i++) {
        const TableSection *section = &result->table.sections.items[i];
        for (size_t at = 0; at < section->rows * section->columns; at++) {
            for (size_t entry = 0; entry < section->cells[at].entries.count; entry++) {
                restyle(figure, &section->cells[at].entries.items[entry].text);
            }
        }
    }
    restyle(figure, &result->claim.verdict);
    for (size_t i = 0; i < result->claim.statements.count; i++) {
        restyle(figure, &result->claim.statements.items[i]);
    }
}

static bool finish_result(Figure *figure, const Surround *surround) {
    Result *result = figure->result;
    result->title = rich_unicode(figure->arena, surround->title ? surround->title : figure->title);
    result->description = surround->alt ? rich_unicode(figure->arena, surround->alt)
                                        : buffer_into_arena(&figure->description, figure->arena);
    if (!*result->description) {
        result->description = result->title;
    }
    result->table.title = surround->title;
    result->table.note = surround->note;
    restyle_result(figure, result);
    if (result->kind != RESULT_SCENE && !(figure->body && figure->context->wants_table_scene)) {
        return true;
    }
    result->scene =
        figure_scene(figure, surrounded(figure, surround), result->title, result->description);
    return result->scene != NULL;
}

static bool run_kind(Figure *figure, Scope *scope) {
    const FigureContext *context = figure->context;
    const Block *block = figure->block;
    bool prepared = prepare(figure, scope);
    Surround surround = {0};
    bool has_surround = read_surround(figure, &surround);
    bool needs_fonts = block->role != BLOCK_CLAIM;
    if (!prepared ||
        (needs_fonts && !fonts_load(context->fonts, figure->diagnostics, block->span))) {
        return false;
    }
    size_t errors = figure->diagnostics->error_count;
    if (!block->kind->run(figure)) {
        bool is_unreported =
            figure->diagnostics->error_count == errors && failure_message(figure->budget->failure);
        return is_unreported && figure_fail(figure, block->span);
    }
    return has_surround && finish_result(figure, &surround);
}

static Figure figure_start(const FigureContext *context, const Block *block, Result *result) {
    Interpreter *interpreter = context->interpreter;
    const double column = context->column_width > 0 ? context->column_width : DEFAULT_COLUMN_WIDTH;
    LayoutContext *layout = ARENA_NEW(context->arena, LayoutContext);
    *layout = (LayoutContext){.arena = context->arena,
                              .fonts = context->fonts,
                              .theme = context->has_theme && !block->has_theme ? context->theme
                                                                               : block->theme,
                              .width = column - 2 * FIGURE_MARGIN,
                              .notation = block_notation(block, context->notation)};
    Words words = {context->arena, context->language};
    return (Figure){.context = context,
                    .block = block,
                    .arena = context->arena,
                    .interpreter = interpreter,
                    .engine = interpreter_engine(interpreter),
                    .solver = interpreter_solver(interpreter),
                    .budget = interpreter_budget(interpreter),
                    .diagnostics = context->diagnostics,
                    .words = words,
                    .typesetter = {.interpreter = interpreter,
                                   .words = words,
                                   .notation = layout->notation.partitions},
                    .layout = layout,

                    .scope = result->scope,
                    .case_scope = result->scope,
                    .result = result};
}

bool figure_run(FigureContext *context, const Block *block, Result *result) {
    Interpreter *interpreter = context->interpreter;
    budget_restart(interpreter_budget(interpreter));
    ArenaMark mark = arena_mark(interpreter_scratch(interpreter));
    Scope *scope = scope_new(interpreter, context->scope);
    *result = (Result){.scope = scope, .title = "", .description = ""};
    bool ok = false;
    if (block->role == BLOCK_DEFINITIONS) {
        // Even beside an error, so that their later uses are not reported as unknown.
        ok = define_all(interpreter, scope, block) && !block->has_errors;
        context->scope = scope;
    } else if (!block->has_errors) {

        result->kind = RESULT_SCENE;
        Figure figure = figure_start(context, block, result);

        ok = run_kind(&figure, scope);
        buffer_finish(&figure.description);
    } else if (block->kind) {
        Figure figure = figure_start(context, block, result);
        prepare(&figure, scope);
    }
    arena_release(interpreter_scratch(interpreter), mark);
    return ok;
}

bool figure_inline(FigureContext *context, const Scope *scope, Span expression, const Rich **text,
                   const Scene **picture) {
    const Block block = {.span = expression, .scale = 1};
    Result result = {.scope = scope};
    Figure figure = figure_start(context, &block, &result);
    const Value *pictured = NULL;
    budget_restart(figure.budget);
    const Rich *name = typeset_inline_pictured(&figure.typesetter, scope, expression, &pictured);
    *text = rich_in_style(figure.arena, name, context->notation);
    if (picture) {
        *picture = NULL;
    }
    return name && (!picture || figure_small_picture(&figure, pictured, name, expression, picture));
}
