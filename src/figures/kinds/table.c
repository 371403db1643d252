// `table`: the loop's names and then each item, with a cell for each case.
#include "figures/block/csv.h"
#include "figures/block/given.h"
#include "figures/pictures/pictures.h"
#include "figures/widgets/common.h"
#include "figures/widgets/question.h"
#include "figures/widgets/table_sections.h"
#include "lang/as_typed.h"

enum { MOST_DESCRIBED = 8 };
#define WIDEST_PICTURE 280.0

typedef enum { LAYOUT_ACROSS, LAYOUT_DOWN } Direction;

typedef struct {
    Records records;
    VECTOR(const Expression *) items; // those that do not merely relabel a name
    const Expression *given;
    bool draws;
    bool *is_item;     // for each of the loop's names
    bool lists_values; // some item is value(…)
    Csv csv;
} TableReader;

static bool is_drawable(Value value) {
    return value.kind == VALUE_POSITION || value_is_shape(value) ||
           (value.kind == VALUE_PARTITION && value.partition.rows > 0);
}

static const Scene *draw_value(Figure *figure, Value value, Span span) {
    const Box *box = value.kind == VALUE_POSITION
                         ? position_box(figure, *value.position, PICTURE_SMALL, WIDEST_PICTURE)
                         : picture_draw(figure, (Picture[]){value_picture(figure->arena, value)},
                                        NULL, PICTURE_SMALL)
                               .box;
    if (!box) {
        figure_fail(figure, span);
        return NULL;
    }
    const Rich *name = typeset_value(&figure->typesetter, value, span);
    if (!name) {
        return NULL;
    }
    const char *title = rich_unicode(figure->arena, name);
    return figure_scene(figure, box, title, title);
}

static bool speaks_for_itself(const Figure *figure, Value value) {
    return value.kind == VALUE_POSITION && position_speaks_for_itself(figure, *value.position);
}

// An item that is a position stands for its value; one in a list, or a loop's name, for itself.
static bool add_entry(Figure *figure, const TableReader *table, TableCell *cell, Value value,
                      bool is_result, Span span) {
    TableEntry entry = {
        .text = (is_result ? typeset_result : typeset_value)(&figure->typesetter, value, span)};
    if (!figure_spend_text(figure, entry.text, span) || !figure_spend(figure, 1, span)) {
        return false;
    }
    if (table->draws && is_drawable(value)) {
        entry.picture = draw_value(figure, value, span);
        if (!entry.picture) {
            return false;
        }
        entry.text = !is_result && speaks_for_itself(figure, value) ? NULL : entry.text;
    } else if (value_pictured(value)) {
        if (!figure_small_picture(figure, value_pictured(value), entry.text, span,
                                  &entry.picture)) {
            return false;
        }
        entry.text = entry.picture ? NULL : entry.text;
    }
    ARENA_PUSH(figure->arena, &cell->entries, entry);
    return true;
}

static bool fill_cell(Figure *figure, const TableReader *table, TableCell *cell, Value value,
                      Span span) {
    bool has_members = value_is_collection(value) && value.list.count > 0;
    bool has_pictures = has_members && (value_pictured(value.list.items[0]) ||
                                        (table->draws && is_drawable(value.list.items[0])));
    if (!has_members || (value.kind == VALUE_SET && !has_pictures)) {
        return add_entry(figure, table, cell, value, true, span);
    }
    for (size_t i = 0; i < value.list.count; i++) {
        if (!add_entry(figure, table, cell, value.list.items[i], false, span)) {
            return false;
        }
    }
    return true;
}

static bool add_answer(Figure *figure, TableReader *table, const Expression *item,
                       AnswerState answer) {
    Span span = expression_span(item);
    TableCell cell = {.is_blank = answer == ANSWER_HIDDEN, .is_answer = answer == ANSWER_REVEALED};
    bool ok = true;
    if (cell.is_blank) {
        csv_add_blank(figure, &table->csv);
        ok = figure_spend(figure, 1, span);
    } else {
        Value value;
        ok = expression_evaluate(figure->interpreter, item, &value) &&
             fill_cell(figure, table, &cell, value, span) &&
             csv_add_result(figure, &table->csv, value, span);
    }
    ARENA_PUSH(figure->arena, &table->records.cells, cell);
    return ok;
}

// A loop's name that is drawn and is also an item has its value beneath its picture.
static bool add_value_beneath(Figure *figure, TableEntry *entry, Value value, Span span) {
    if (value.kind != VALUE_POSITION || value.position->misere) {
        return true;
    }
    const Rich *text =
        figure_spend_text(figure, typeset_result(&figure->typesetter, value, span), span);
    if (text) {
        entry->text = entry->text ? rich_equation(figure, entry->text, text) : text;
    }
    return text != NULL;
}

// In a question a game is shown as it was typed, since its value may be the answer.
static bool add_name(Figure *figure, TableReader *table, size_t index, bool shows_value,
                     TableCell *cell) {
    const Span span = loop_span(figure->loop);
    const Expression *typed = table->given ? loop_typed_game(figure->loop, index) : NULL;
    if (typed) {
        const Rich *text = typeset_expression_in_case(figure->interpreter, figure->arena, typed);
        ARENA_PUSH(figure->arena, &cell->entries, (TableEntry){.text = text});
        csv_add_label(figure, &table->csv, text);
        return figure_spend_text(figure, text, span) && figure_spend(figure, 1, span);
    }
    const Value value = loop_value(figure->loop, index);
    return add_entry(figure, table, cell, value, false, span) &&
           (!shows_value || add_value_beneath(figure, cell->entries.items, value, span)) &&
           csv_add_value(figure, &table->csv, value, span);
}

static bool add_case(Figure *figure, size_t case_index, void *context) {
    TableReader *table = context;
    AnswerState answer = ANSWER_GIVEN;
    if (!given_decide(figure, table->given, case_index, &answer)) {
        return false;
    }
    const bool shows_values = table->draws && !table->lists_values && answer != ANSWER_HIDDEN;
    for (size_t i = 0; i < table->records.name_count; i++) {
        TableCell cell = {0};
        if (!add_name(figure, table, i, shows_values && table->is_item[i], &cell)) {
            return false;
        }
        ARENA_PUSH(figure->arena, &table->records.cells, cell);
    }
    bool ok = true;
    for (size_t i = 0; i < table->items.count && figure_can_go_on(figure); i++) {
        ok = add_answer(figure, table, table->items.items[i], answer) && ok;
    }
    csv_end_row(figure, &table->csv);
    return ok && figure_can_go_on(figure);
}

static const Rich **read_headings(Figure *figure, TableReader *table) {
    Records *records = &table->records;
    records->name_count = figure->loop ? loop_name_count(figure->loop) : 0;
    const Rich **headings =
        ARENA_ARRAY(figure->arena, const Rich *, records->name_count + figure->items.count);
    for (size_t i = 0; i < records->name_count; i++) {
        headings[i] = typeset_name(figure->arena, loop_name(figure->loop, i));
    }
    table->is_item = ARENA_ARRAY(figure->arena, bool, records->name_count);
    bool ok = true;
    for (size_t i = 0; i < figure->items.count; i++) {
        const Item *item = &figure->items.items[i];
        size_t field = 0;
        if (!figure->loop || !loop_find_name(figure->loop, item->expression, &field)) {
            field = records->name_count + table->items.count;
            ARENA_PUSH(figure->arena, &table->items, item->expression);
            table->lists_values |= span_starts_with(expression_span(item->expression), "value(");
        } else {
            table->is_item[field] = true;
        }
        headings[field] = figure_item_heading(figure, item);
        ok = ok && headings[field];
    }
    records->field_count = records->name_count + table->items.count;
    return ok ? headings : NULL;
}

static void add_headings(Figure *figure, TableReader *table, const Rich *const *headings) {
    for (size_t i = 0; i < table->records.field_count; i++) {
        TableCell cell = {.is_heading = true};
        ARENA_PUSH(figure->arena, &cell.entries, (TableEntry){.text = headings[i]});
        ARENA_PUSH(figure->arena, &table->records.cells, cell);
        csv_add_label(figure, &table->csv, headings[i]);
    }
    csv_end_row(figure, &table->csv);
}

static bool run_table(Figure *figure) {
    TableReader table = {.draws = block_switch(figure->block, "draw", false)};
    const Rich **headings = read_headings(figure, &table);
    if (!given_parse(figure, figure->case_scope, &table.given) || !headings) {
        return false;
    }
    add_headings(figure, &table, headings);
    if (!figure_each_case(figure, add_case, &table)) {
        return false;
    }
    csv_finish(figure, &table.csv);
    const Records *records = &table.records;
    const Rich *fields =
        words_list(figure->words, headings,
                   records->field_count < MOST_DESCRIBED ? records->field_count : MOST_DESCRIBED);
    figure_describe(figure,
                    words_count(figure->words, records->cells.count / records->field_count - 1,
                                "A table of {1}, in {n} case.", "A table of {1}, in {n} cases.",
                                fields));
    const Box *body =
        table_lay_out(figure, records, block_choice(figure->block, "layout") == LAYOUT_ACROSS);
    figure->result->kind = RESULT_TABLE;
    return figure_show(figure, body, words_say(figure->words, "Table of {1}", fields));
}

static const KindOption options[] = {
    {"layout", OPTION_CHOICE, CHOICES({"across", LAYOUT_ACROSS}, {"down", LAYOUT_DOWN}),
     "the way that the cases run"},
    {"draw", OPTION_SWITCH, {"no|yes"}, "shows pictures of positions and partitions"},
    GIVEN_OPTION,
};

const FigureKind table_kind = {
    .name = "table",
    .role = BLOCK_TABLE,
    .summary = "the loop's names and each item, with a cell for each case",
    .items = "an expression for each row",
    .options = options,
    .option_count = COUNT_OF(options),
    .example = "for: n in 0..12\n"
               "n \"heap\"\n"
               "grundy(subtraction({2,5}, n)) \"nim-value\"\n"
               "outcome(subtraction({2,5}, n)) \"outcome\"\n",
    .has_csv = true,
    .run = run_table,
};
