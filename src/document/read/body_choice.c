// Multiple choice: a task list inside an exercise. For students each tick is rubbed out of the
// source itself, so that it reaches neither the tree nor a writer that copies the author's text.
#include "document/read/body.h"

// Wider than cmark's idea of a task, which leaves out those in quotes, for one.
#define CHOICE "^[ \\t>]*(?:(?:[-+*]|\\d+[.)])[ \\t][ \\t>]*)+\\[([ xX])\\](?![(\\[])"

void choice_read(BodyScan *scan, Span text, Line line) {
    Reader *reader = scan->reader;
    const bool is_verbatim =
        line.kind == LINE_INDENTED ||
        ((line.kind == LINE_FENCED || line.kind == LINE_HTML) && !line.starts_block);
    Span groups[MOST_GROUPS];
    if (is_verbatim || !memchr(text.text, '[', text.length) ||
        !environments_pose_question(&scan->environments) ||
        !regex_match(&reader->regexes, CHOICE, text, groups)) {
        return;
    }
    const Span tick = groups[1];
    if (scan->document->options->edition == EDITION_STUDENT) {
        // The document's arena owns its source.
        ((char *)scan->document->source->text)[tick.offset] = scan->clean_text[tick.offset] = ' ';
    }
    key_table_add(&reader->choices, &text.offset, sizeof text.offset, NULL);
    ARENA_PUSH(scan->document->arena, &reader->choice_boxes,
               tick.text[0] == ' ' ? CHECKBOX_EMPTY : CHECKBOX_TICKED);
}

void choice_mark(const Reader *reader, Node *item) {
    const uint32_t number =
        key_table_find(&reader->choices, &item->span.offset, sizeof item->span.offset);
    if (number != KEY_ABSENT) {
        // cmark takes "[x]" anywhere in the line for a tick.
        item->checkbox = reader->choice_boxes.items[number];
        item->parent->list.is_choice = true;
    }
}
