// What can be wrong with a finished scene: its size, missing glyphs, and text that collides.
#include "base/limits.h"
#include "scene/backends/backends.h"

// A thing, such as a cell, is drawn with a few shapes and runs of text.
enum { ELEMENTS_PER_THING = 4 };
static const double TOLERANCE = 0.2;

static size_t count_elements(const Box *box, size_t enough) {
    size_t count = 0;
    for (size_t index = 0; index < box->elements.count && count < enough; index++) {
        const Element *element = &box->elements.items[index];
        const bool is_box = element->kind == ELEMENT_BOX || element->kind == ELEMENT_TURNED_BOX;
        count += is_box ? count_elements(element->box, enough - count) : 1;
    }
    return count;
}

typedef struct {
    const Scene *scene;
    Diagnostics *diagnostics;
} GlyphCheck;

static void warn_of_missing_glyph(void *context, const TextRun *text, Frame frame) {
    (void)frame;
    const GlyphCheck *check = context;
    if (text->shaped->missing) {
        Buffer character = {0};
        buffer_add_code_point(&character, text->shaped->missing);
        diagnostics_warning(check->diagnostics, check->scene->span,
                            "the font has no '%s' (U+%04X), so a box stands in its place",
                            buffer_text(&character), (unsigned)text->shaped->missing);
        buffer_finish(&character);
    }
}

bool scene_check(const Scene *scene, Diagnostics *diagnostics) {
    const size_t most = (size_t)LIMIT_THINGS_DRAWN * ELEMENTS_PER_THING;
    if (count_elements(scene->root, most + 1) > most) {
        return diagnostics_error(diagnostics, scene->span,
                                 "this figure draws more than the limit of %d things",
                                 LIMIT_THINGS_DRAWN);
    }
    box_paint(scene->root, (Painter){.text = warn_of_missing_glyph,
                                     .context = &(GlyphCheck){scene, diagnostics}});
    return true;
}

typedef struct {
    Rect ink;
    const TextRun *run;
    size_t line;
} PlacedText;

typedef VECTOR(PlacedText) PlacedTexts;

static void collect_text(void *context, const TextRun *text, Frame frame) {
    const double scale = text->size / UNITS_PER_EM;
    const Rect ink = text->shaped->ink;
    const Point first = frame_apply(frame, (Point){ink.x * scale, ink.y * scale});
    const Point last =
        frame_apply(frame, (Point){(ink.x + ink.width) * scale, (ink.y + ink.height) * scale});
    const Rect placed = rect_union((Rect){first.x, first.y, 0, 0}, (Rect){last.x, last.y, 0, 0});
    VECTOR_PUSH((PlacedTexts *)context, (PlacedText){placed, text, frame.line});
}

static int compare_tops(const void *first, const void *second) {
    const double a = ((const PlacedText *)first)->ink.y;
    const double b = ((const PlacedText *)second)->ink.y;
    return (a > b) - (a < b);
}

static bool lies_inside(Rect ink, const Box *root) {
    return ink.x >= -TOLERANCE && ink.y >= -TOLERANCE &&
           ink.x + ink.width <= root->width + TOLERANCE &&
           ink.y + ink.height <= root->height + TOLERANCE;
}

size_t scene_find_faults(const Scene *scene, Buffer *out) {
    PlacedTexts texts = {0};
    box_paint(scene->root, (Painter){.text = collect_text, .context = &texts});
    if (texts.count) {
        qsort(texts.items, texts.count, sizeof *texts.items, compare_tops);
    }
    size_t faults = 0;
    for (size_t index = 0; index < texts.count; index++) {
        const PlacedText text = texts.items[index];
        const char *words = text.run->shaped->text;
        if (!lies_inside(text.ink, scene->root)) {
            buffer_printf(out, "'%s' leaves the figure\n", words);
            faults++;
        }
        if (text.run->size < SIZE_TINY) {
            buffer_printf(out, "'%s' is too small\n", words);
            faults++;
        }
        for (size_t later = index + 1;
             later < texts.count && texts.items[later].ink.y < text.ink.y + text.ink.height;
             later++) {
            const PlacedText other = texts.items[later];
            if (other.line != text.line && rects_overlap(text.ink, other.ink, -TOLERANCE)) {
                buffer_printf(out, "'%s' overlaps '%s'\n", words, other.run->shaped->text);
                faults++;
            }
        }
    }
    free(texts.items);
    return faults;
}
