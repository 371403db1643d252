#include "support/scene_faults.h"

#include "scene/element.h"

static const double TOLERANCE = 0.2;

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
