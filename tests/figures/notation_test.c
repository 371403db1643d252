#include "figures/fixture.h"
#include "scene/element.h"

RUNNER_SUITE(notation);

static Span span_from(const char *text) {
    return source_span(source_from_text(&runner->arena, "prose", text));
}

static const Rich *result_of(const char *expression, const Scene **picture) {
    const Rich *text = NULL;
    cr_assert(figure_inline(&runner->context, runner->context.scope, span_from(expression), &text,
                            picture));
    return text;
}

// Without its spaces.
static const char *written(const Rich *text, void (*write)(const Rich *, Buffer *)) {
    Buffer out = {0};
    write(text, &out);
    Buffer kept = {0};
    for (const char *at = buffer_text(&out); *at; at++) {
        if (!strncmp(at, "\u2009", 3) || !strncmp(at, "\u2005", 3)) {
            at += 2;
        } else {
            buffer_add_char(&kept, *at);
        }
    }
    buffer_finish(&out);
    return buffer_into_arena(&kept, &runner->arena);
}

static const char *shown(const char *expression) {
    return written(result_of(expression, NULL), rich_write_unicode);
}

static const char *svg_of(const char *kind, const char *body) {
    const Result result = runner_run(runner, kind, body);
    return runner_svg(runner, &result);
}

Test(notation, a_fraction_is_stacked_unless_the_block_or_the_document_says_slash) {
    const char *slashed = "aria-label=\"13/16";
    EXPECT_LACKS(svg_of("gallery", "13/16*"), slashed);
    EXPECT_CONTAINS(svg_of("gallery", "13/16*"), "aria-label=\"16\"");
    EXPECT_CONTAINS(svg_of("gallery", "notation: slash\n13/16*"), slashed);
    cr_assert(option_read_notation(&runner->arena, &runner->diagnostics, span_from("slash"),
                                   &runner->context.notation));
    EXPECT_CONTAINS(svg_of("gallery", "notation: bars\n13/16*"), slashed);
    EXPECT_LACKS(svg_of("gallery", "notation: stacked\n13/16*"), slashed);
    cr_expect_str_eq(written(result_of("1/2", NULL), rich_write_latex), "1/2");
}

Test(notation, text_says_where_a_fraction_ends) {
    EXPECT_CONTAINS(description_of("gallery", "1/2*"), "(1/2)∗");
    EXPECT_CONTAINS(csv_of("table", "notation: bars\n1/2*\n{6|{2|0}}"), "1/2*,{6|{2|0}}");
    cr_expect_str_eq(written(result_of("1/2*", NULL), rich_write_html),
                     "<span class=\"formula\"><span class=\"fraction\"><span>1</span>"
                     "<span class=\"over\">/</span><span>2</span></span>∗</span>");
    EXPECT_CONTAINS(written(result_of("tiny(1/2)", NULL), rich_write_html), "<sub>1/2</sub>");
    cr_expect_str_eq(shown("1 + miny(2)"), "1⧿₂");
}

Test(notation, bars_stand_for_braces_only_around_a_lone_option) {
    runner->context.notation.bars = true;
    cr_expect_str_eq(shown("{6|{2|0}}"), "{6‖2∣0}");
    cr_expect_str_eq(shown("{{9|{7|6}}|{2|0}}"), "{9‖7∣6⦀2∣0}");
    cr_expect_str_eq(shown("name({9|{8|{7|{6|5}}}})"), "{9∣{8⦀7‖6∣5}}");
    cr_expect_str_eq(shown("name({0,{2|0}|{|1}})"), "{0,{2∣0}∣{∣1}}");
}

Test(notation, a_table_takes_the_words_together) {
    const Result result =
        runner_run(runner, "table", "notation: slash, full bars\n[2^2]\n{6|{2|1/2}}");
    const TableSection section = result.table.sections.items[0];
    const TableCell last = section.cells[section.rows * section.columns - 1];
    EXPECT_CONTAINS(runner_text(runner, &result), "[2,2]");
    EXPECT_CONTAINS(written(last.entries.items[0].text, rich_write_html), "{6‖2∣1/2}");
    EXPECT_CONTAINS(errors_of("table", "notation: full sum\n1"), ":1:16: error: 'sum' contradicts");
    EXPECT_CONTAINS(errors_of("gallery", "notation: slosh\n1"), "did you mean 'slash'?");
}

Test(notation, a_documents_theme_is_a_default) {
    FigureContext *context = &runner->context;
    context->has_theme = option_read_theme(&runner->arena, &runner->diagnostics, span_from("Print"),
                                           &context->theme);
    const Scene *scene = runner_run(runner, "gallery", "1").scene;
    cr_expect(scene->theme == THEME_PRINT && !scene->follows_page);
    cr_expect_eq(runner_run(runner, "gallery", "theme: dark\n1").scene->theme, THEME_DARK);
    cr_expect_not(option_read_theme(&runner->arena, &runner->diagnostics, span_from("pink"),
                                    &context->theme));
    cr_expect_eq(runner->diagnostics.error_count, 1);
}

Test(notation, background_none_leaves_out_the_paper) {
    enum { PNG_COLOUR_TYPE_AT = 25, PNG_WITH_ALPHA = 6 };
    EXPECT_CONTAINS(svg_of("gallery", "1"), "<rect");
    EXPECT_LACKS(svg_of("gallery", "background: none\n1"), "<rect");
    Buffer png = {0};
    cr_assert(scene_write(runner_run(runner, "gallery", "background: none\n1").scene, IMAGE_PNG,
                          DEFAULT_DPI, &png, &runner->diagnostics));
    cr_expect_eq(png.data[PNG_COLOUR_TYPE_AT], PNG_WITH_ALPHA);
    buffer_finish(&png);
}

typedef struct {
    const char *text;
    Rect ink;
} Sought;

static void find_run(void *context, const TextRun *run, Frame frame) {
    Sought *sought = context;
    const double scale = run->size / UNITS_PER_EM;
    const Rect ink = run->shaped->ink;
    if (strcmp(run->shaped->text, sought->text) == 0) {
        sought->ink = (Rect){frame.origin.x + ink.x * scale, frame.origin.y + ink.y * scale,
                             ink.width * scale, ink.height * scale};
    }
}

static void expect_centred_above(const char *title, const char *upper, const char *lower) {
    const char *body = arena_printf(&runner->arena, "title: %s\n0", title);
    const Box *root = runner_run(runner, "gallery", body).scene->root;
    Sought runs[] = {{.text = upper}, {.text = lower}};
    for (size_t i = 0; i < COUNT_OF(runs); i++) {
        box_paint(root, (Painter){.text = find_run, .context = &runs[i]});
        cr_assert_gt(runs[i].ink.width, 0, "%s", title);
    }
    const Rect top = runs[0].ink;
    const Rect bottom = runs[1].ink;
    cr_expect_lt(top.y + top.height, bottom.y, "%s", title);
    cr_expect_float_eq(top.x + top.width / 2, bottom.x + bottom.width / 2, 2, "%s", title);
}

Test(notation, accents_and_numerators_stand_over_what_they_belong_to) {
    expect_centred_above("K\u0302", "ˆ", "K");
    expect_centred_above("$\\hat K$", "ˆ", "K");
    expect_centred_above("$\\bar G$", "¯", "G");
    expect_centred_above("$\\frac{n}{128}$", "n", "128");
    expect_centred_above("$\\sqrt{\\frac{n}{128}}$", "n", "128");
    EXPECT_CONTAINS(errors_of("gallery", "title: $\\sqrt[3]{2}$\n0"), "only square roots");
}

static void check_line_end(void *context, const Box *line, Frame frame) {
    (void)frame;
    const char *text = written(text_line_rich(&runner->arena, line->line), rich_write_unicode);
    const size_t length = strlen(text);
    ++*(size_t *)context;
    cr_expect(strchr(",)", text[length - 1]) || !strcmp(text + length - strlen("∣"), "∣"), "%s",
              text);
}

Test(notation, a_game_breaks_only_between_options) {
    const Rich *game = result_of("name(+-(0, {{2|0}, 2 + tiny(2)|1/2 + *, {2|0}}))", NULL);
    cr_assert(fonts_load(runner->context.fonts, &runner->diagnostics, (Span){0}));
    const LayoutContext layout = {.arena = &runner->arena, .fonts = runner->context.fonts};
    for (int width = 70; width < 180; width += 5) {
        size_t lines = 0;
        box_paint(box_paragraph(&layout, game, STYLE_BODY, width, ALIGN_START),
                  (Painter){.line = check_line_end, .context = &lines});
        cr_expect_gt(lines, 1);
    }
}

Test(notation, a_picture_in_prose_has_alt_text_and_a_baseline) {
    const Scene *picture = NULL;
    result_of("picture(domineering(2, 3))", &picture);
    cr_assert_not_null(picture);
    cr_expect_str_eq(picture->description, "domineering(2, 3)");
    cr_expect(picture->root->baseline > picture->root->height / 2 &&
              picture->root->baseline < picture->root->height);
    const Scene *misere = picture;
    result_of("picture(misere(domineering(2, 3)))", &misere);
    cr_expect_null(misere);
    result_of("picture([3,1])", &picture);
    cr_expect_not_null(picture);
    cr_expect_str_eq(written(result_of("picture({0|1})", &picture), rich_write_plain), "{0|1}");
    cr_expect_null(picture);
    result_of("domineering(2, 3)", &picture);
    cr_expect_null(picture);
    cr_expect_str_eq(shown("picture(hackenbush(BR))"), "hackenbush(BR)");
}

Test(notation, figures_of_positions_take_a_typed_form) {
    static const char *const kinds[] = {"moves",   "sum",  "gallery",      "outcomes",
                                        "options", "tree", "temperatures", "thermograph",
                                        "play",    "table"};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        runner_run(runner, kinds[i], "form({0,-1,{3|1/2}|-1,2}) + nim(1)");
    }
    EXPECT_CONTAINS(text_of("tree", "form({0,-7|1,9})"), "| −7 |");
}
