#include "render/answer_table.h"

#include "document/points.h"
#include "figures/block/csv.h"

#include <glib.h>

typedef struct {
    const Document *document;
    AnswerTable *table;
    Arena *arena;
    Buffer fields; // of the row for the latest exercise, to which a solution after it belongs too
    size_t answer_count;
    size_t exercise_depth;
} Rows;

static void end_row(Rows *rows) {
    if (rows->fields.length > 0) {
        ARENA_PUSH(rows->arena, rows->table,
                   (AnswerRow){buffer_into_arena(&rows->fields, rows->arena), rows->answer_count});
    }
    rows->answer_count = 0;
}

static void start_row(Rows *rows, const Environment *exercise) {
    Arena *arena = rows->document->arena;
    end_row(rows);
    buffer_printf(&rows->fields, "%u,", (unsigned)rows->document->version);
    csv_write_result(exercise->label.text ? exercise->label.text : "", &rows->fields);
    buffer_printf(&rows->fields, ",%s",
                  exercise->points.text
                      ? points_decimal((Words){.arena = arena}, exercise->points.hundredths)
                      : "");
}

static void add_answer(Rows *rows, const char *text) {
    if (rows->fields.length > 0) {
        buffer_add_char(&rows->fields, ',');
        csv_write_result(text, &rows->fields);
        rows->answer_count++;
    }
}

static bool is_exercise(const Node *node) {
    return node->kind == NODE_ENVIRONMENT && !node->in_solution &&
           environment_is_exercise(node->environment);
}

static bool changes_subject(const Node *node) {
    return !node->in_solution && (node->kind == NODE_HEADING ||
                                  (node->kind == NODE_ENVIRONMENT && !node_is_solution(node) &&
                                   node->environment->category != CATEGORY_HINT));
}

static bool enter(void *context, Node *node) {
    Rows *rows = context;
    Arena *arena = rows->document->arena;
    if (is_exercise(node) && rows->exercise_depth++ == 0) {
        start_row(rows, node->environment);
    } else if (rows->exercise_depth == 0 && changes_subject(node)) {
        end_row(rows);
    } else if (node->kind == NODE_ITEM && node->parent->list.is_choice &&
               node->checkbox == CHECKBOX_TICKED) {
        add_answer(rows, node_unicode_text(arena, node));
    } else if (node->kind == NODE_RESULT && node->in_solution) {
        add_answer(rows, rich_plain(arena, node->result.value));
    } else if (node->kind == NODE_MATH && node->in_solution) {
        for (size_t i = 0; i < node->math.results.count; i++) {
            add_answer(rows, rich_plain(arena, node->math.results.items[i]));
        }
    }
    return node->kind != NODE_FOOTNOTES && !node_is_notes(node);
}

static void leave(void *context, Node *node) {
    Rows *rows = context;
    rows->exercise_depth -= is_exercise(node);
}

void answer_table_add(AnswerTable *table, const Document *document, Arena *arena) {
    Rows rows = {document, table, .arena = arena};
    node_walk(document->root, enter, leave, &rows);
    end_row(&rows);
}

void answer_table_write(const AnswerTable *table, Buffer *out) {
    size_t most = 0;
    for (size_t i = 0; i < table->count; i++) {
        most = MAX(most, table->items[i].answer_count);
    }
    buffer_add(out, "version,exercise,points");
    for (size_t i = 1; i <= most; i++) {
        buffer_printf(out, ",answer %zu", i);
    }
    buffer_add_char(out, '\n');
    for (size_t i = 0; i < table->count; i++) {
        buffer_add(out, table->items[i].fields);
        for (size_t count = table->items[i].answer_count; count < most; count++) {
            buffer_add_char(out, ',');
        }
        buffer_add_char(out, '\n');
    }
}
