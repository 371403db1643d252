#include "document/book.h"

#include "base/buffer.h"

#include <glib.h>

char *id_key(Span id) {
    return g_utf8_casefold(id.text, (gssize)id.length);
}

static const char *with_number(Arena *arena, const char *text, const char *number) {
    const char *mark = text && number ? strstr(text, CHAPTER_MARK) : NULL;
    return mark ? arena_printf(arena, "%.*s%s%s", (int)(mark - text), text, number,
                               mark + strlen(CHAPTER_MARK))
                : text;
}

void book_add_chapter(Book *book, Arena *arena, Chapter chapter, const ChapterOutline *outline,
                      size_t *last_number) {
    chapter.title = outline->title ? outline->title : chapter.name;
    chapter.number = outline->is_unnumbered ? NULL : arena_printf(arena, "%zu", ++*last_number);
    ARENA_PUSH(arena, &book->chapters, chapter);
    for (size_t i = 0; i < outline->labels.count; i++) {
        OutlineLabel *entry = ARENA_NEW(arena, OutlineLabel);
        *entry = outline->labels.items[i];
        entry->label.stem = chapter.stem;
        entry->label.number = with_number(arena, entry->label.number, chapter.number);
        entry->label.text = with_number(arena, entry->label.text, chapter.number);
        g_autofree char *key = id_key(span_of(entry->label.id));
        if (key_table_add(&book->ids, key, strlen(key), NULL) == book->labels.count) {
            ARENA_PUSH(arena, &book->labels, entry);
        }
    }
}

const OutlineLabel *book_find_label(const Book *book, Span id) {
    g_autofree char *key = id_key(id);
    const uint32_t number = key_table_find(&book->ids, key, strlen(key));
    return number == KEY_ABSENT ? NULL : book->labels.items[number];
}

static void add_field(Buffer *out, const char *text) {
    buffer_add(out, text ? text : "");
    buffer_add_bytes(out, "", 1);
}

Digest book_digest(const Book *book, const char *const *ids, size_t count) {
    Buffer facts = {0};
    add_field(&facts, book->title);
    for (size_t i = 0; i < book->chapters.count; i++) {
        add_field(&facts, book->chapters.items[i].stem);
        add_field(&facts, book->chapters.items[i].title);
        add_field(&facts, book->chapters.items[i].number);
    }
    for (size_t i = 0; i < count; i++) {
        const OutlineLabel *found = book_find_label(book, span_of(ids[i]));
        const Label label = found ? found->label : (Label){0};
        add_field(&facts, label.id);
        add_field(&facts, label.stem);
        add_field(&facts, label.number);
        add_field(&facts, label.text);
        buffer_printf(&facts, "%d%d", label.in_solution, label.is_equation);
    }
    const Digest digest = digest_of(facts.data, facts.length);
    buffer_finish(&facts);
    return digest;
}

void book_finish(Book *book) {
    key_table_finish(&book->ids);
}
