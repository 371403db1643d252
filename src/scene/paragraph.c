// Breaks text into lines.
#include "scene/layout.h"
#include "scene/letters.h"

static const double LEADING = 1.5;

typedef struct {
    const Rich *text;
    Letters letters;
    double *edges; // edges[i] is the width of the first i letters
} Paragraph;

typedef struct {
    size_t end;
    Break kind;
} LineEnd;

static size_t skip_spaces(const Paragraph *paragraph, size_t index) {
    while (index < paragraph->letters.count && letter_is_space(paragraph->letters.items[index])) {
        index++;
    }
    return index;
}

// Whether what follows a break, up to the next that is as good, fits on a line of its own.
static bool piece_fits(const Paragraph *paragraph, LineEnd after, double width) {
    const size_t start = skip_spaces(paragraph, after.end);
    for (size_t end = start; end < paragraph->letters.count; end++) {
        const Letter letter = paragraph->letters.items[end];
        if (!letter_is_space(letter) &&
            paragraph->edges[end + 1] - paragraph->edges[start] > width) {
            return false;
        }
        if (letter.after >= after.kind) {
            break;
        }
    }
    return true;
}

// `latest` holds the last break of each kind that fits. A worse one that is later is taken only
// if what follows the better one would have to be broken anyway.
static LineEnd choose_break(const Paragraph *paragraph, const size_t *latest, double width) {
    LineEnd chosen = {0};
    for (Break kind = BREAK_BETWEEN_WORDS; kind > BREAK_IN_WORD; kind--) {
        if (latest[kind] > chosen.end && !(chosen.end && piece_fits(paragraph, chosen, width))) {
            chosen = (LineEnd){latest[kind], kind};
        }
        // An option is broken only when it has the line to itself.
        if (chosen.end && kind == BREAK_IN_DEEPEST_BRACKETS && chosen.kind != BREAK_BETWEEN_WORDS) {
            break;
        }
    }
    return chosen.end ? chosen : (LineEnd){latest[BREAK_IN_WORD], BREAK_IN_WORD};
}

static LineEnd find_line_end(const Paragraph *paragraph, size_t start, double width) {
    size_t latest[BREAK_BETWEEN_WORDS + 1] = {start + 1};
    for (size_t index = start; index < paragraph->letters.count; index++) {
        const Letter letter = paragraph->letters.items[index];
        if (letter_is_space(letter) ||
            paragraph->edges[index + 1] - paragraph->edges[start] <= width) {
            latest[letter.after] = index + 1;
            continue;
        }
        return choose_break(paragraph, latest, width);
    }
    return (LineEnd){paragraph->letters.count, BREAK_BETWEEN_WORDS};
}

static size_t count_lines(const Paragraph *paragraph, double width, Break *worst) {
    size_t lines = 0;
    *worst = BREAK_BETWEEN_WORDS;
    for (size_t start = 0; start < paragraph->letters.count; lines++) {
        const LineEnd line = find_line_end(paragraph, start, width);
        *worst = line.kind < *worst ? line.kind : *worst;
        start = skip_spaces(paragraph, line.end);
    }
    return lines;
}

// The least width that costs no further line and no worse break, so that no word is left alone.
static double balanced_width(const Paragraph *paragraph, double width) {
    Break allowed = BREAK_IN_WORD;
    const size_t lines = count_lines(paragraph, width, &allowed);
    for (double too_narrow = width / 2; width - too_narrow > 2;) {
        const double tried = (too_narrow + width) / 2;
        Break worst = BREAK_IN_WORD;
        if (count_lines(paragraph, tried, &worst) <= lines && worst >= allowed) {
            width = tried;
        } else {
            too_narrow = tried;
        }
    }
    return width;
}

static BoxList set_lines(const LayoutContext *layout, const Paragraph *paragraph, double width,
                         TextStyle style) {
    const Letter *letters = paragraph->letters.items;
    BoxList lines = {0};
    for (size_t start = 0; start < paragraph->letters.count;) {
        const size_t end = find_line_end(paragraph, start, width).end;
        size_t count = end - start;
        while (count && letter_is_space(letters[start + count - 1])) {
            count--;
        }
        const Box *line = letters_set_line(layout, paragraph->letters,
                                           (TextLine){paragraph->text, start, count, style});
        ARENA_PUSH(layout->arena, &lines, line);
        start = skip_spaces(paragraph, end);
    }
    return lines;
}

const Box *box_paragraph(const LayoutContext *layout, const Rich *text, TextStyle style,
                         double max_width, Align align) {
    text = rich_in_style(layout->arena, text, layout->notation);
    // No letter is under a pixel wide, so longer text need not be tried on one line.
    if (!text || (double)rich_length(text) <= max_width) {
        const Box *line = box_text(layout, text, style);
        if (line->width <= max_width) {
            return line;
        }
    }
    Paragraph paragraph = {.text = text, .letters = letters_of(layout, text, style)};
    paragraph.edges = memory_new(paragraph.letters.count + 1, sizeof(double));
    for (size_t index = 0; index < paragraph.letters.count; index++) {
        paragraph.edges[index + 1] =
            paragraph.edges[index] + letter_width(layout, paragraph.letters.items[index]);
    }
    // Italic corrections can make a line wider than the sum of its letters.
    const Box *column = NULL;
    double width = balanced_width(&paragraph, max_width);
    for (int attempt = 0; attempt < 4 && (!column || column->width > max_width); attempt++) {
        width -= column ? column->width - max_width + 1 : 0;
        column = layout_column(layout, set_lines(layout, &paragraph, width, style), LEADING, align);
    }
    free(paragraph.edges);
    free(paragraph.letters.items);
    return column;
}
