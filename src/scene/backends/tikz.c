// A tikzpicture, whose text LaTeX sets. It is drawn at a point to the pixel, and then scaled as a
// whole. It holds no # or % of its own and no blank line, so it can be the argument of any macro.
#include "base/limits.h"
#include "scene/backends/backends.h"
#include "scene/backends/line_edges.h"
#include "text/latex.h"

#include <math.h>

enum { PLACES = 2, STEPS_PER_LINE = 4, LONGEST_SIDE = 16000 }; // TeX's lengths end near there

// The room that a line of text has above and below its baseline unless it says otherwise, in ems.
#define USUAL_ABOVE 0.93
#define USUAL_BELOW 0.27

typedef struct {
    const Scene *scene;
    Arena arena;
    Buffer body;
    LineEdges edges;
    bool uses_ink[INK_COUNT];
    bool has_text;
} Tikz;

// Each node's text is boxed and measured. It is set at 0.9 of its size in the layout, where
// Computer Modern is about as wide as STIX. If that is too big for its room, it is narrowed by up
// to an eighth, and beyond that made smaller. \dimen0 and \dimen2 hold the two scales.
static const char FIT_TO_ROOM[] =
    "\\tikzset{size/.store in=\\sprigsize,size=15,room/.store in=\\sprigroom,room=9999,\n"
    "  up/.store in=\\sprigup,up=.93,down/.store in=\\sprigdown,down=.27,\n"
    "  every node/.style={anchor=base,inner sep=0pt,outer sep=0pt,text=sprig-text,\n"
    "  execute at begin node={\\setbox0\\hbox\\bgroup\\upshape\\mdseries\\frenchspacing\n"
    "    \\thickmuskip4mu\\medmuskip3mu\\relax},execute at end node={\\egroup\\sprigfit}}}\n"
    "\\def\\sprigfit{\\dimen4=\\sprigsize pt\\dimen6=\\csname f@size\\endcsname pt\n"
    "  \\dimen2=\\dimexpr\\dimen4*58982/\\dimen6\\relax\n"
    "  \\ifdim\\ht0>1pt\\dimen0=\\dimexpr\\sprigup\\dimen4*65536/\\ht0\\relax\\sprigleast\\fi\n"
    "  \\ifdim\\dp0>1pt\\dimen0=\\dimexpr\\sprigdown\\dimen4*65536/\\dp0\\relax\\sprigleast\\fi\n"
    "  \\ifdim\\wd0>1pt\\dimen6=\\dimexpr\\sprigroom pt*65536/\\wd0\\relax\\else\\dimen6=\\dimen2"
    " \\fi\n"
    "  \\dimen0=\\dimexpr\\dimen6*8/7\\relax\\sprigleast\\ifdim\\dimen6>\\dimen2 \\dimen6=\\dimen2"
    " \\fi\n"
    "  \\edef\\sprigfit{\\noexpand\\scalebox{\\csname strip@pt\\endcsname\\dimen6}"
    "[\\csname strip@pt\\endcsname\\dimen2]}\\sprigfit{\\box0}}\n"
    "\\def\\sprigleast{\\ifdim\\dimen0<\\dimen2 \\dimen2=\\dimen0 \\fi}\n";

static void add_number(Buffer *out, const char *before, double number) {
    buffer_add(out, before);
    buffer_add_decimal(out, number, PLACES);
}

// TikZ's y runs up, from the figure's baseline.
static void add_point(Tikz *tikz, const char *before, Point point) {
    buffer_add(&tikz->body, before);
    add_number(&tikz->body, "(", point.x);
    add_number(&tikz->body, ",", tikz->scene->root->baseline - point.y);
    buffer_add_char(&tikz->body, ')');
}

static void add_ink(Tikz *tikz, const char *key, Ink ink) {
    tikz->uses_ink[ink] = true;
    buffer_add(&tikz->body, key);
    ink_write_name(ink, &tikz->body);
}

static void add_pen(Tikz *tikz, Pen pen) {
    Buffer *out = &tikz->body;
    if (pen.fill) {
        add_ink(tikz, "fill=", pen.fill);
    }
    if (!pen.stroke) {
        return;
    }
    add_ink(tikz, pen.fill ? ",draw=" : "draw=", pen.stroke);
    if (pen.width != LINE_THIN) {
        add_number(out, ",line width=", pen.width);
    }
    buffer_add(out, pen.sharp ? ",line cap=butt,line join=miter" : "");
    double dashes[MOST_DASHES];
    const size_t count = pen_dashes(pen, dashes);
    for (size_t index = 0; index < count; index++) {
        add_number(out,
                   index == 0  ? ",dash pattern=on "
                   : index % 2 ? " off "
                               : " on ",
                   dashes[index]);
    }
}

static void add_steps(Tikz *tikz, Path path, Frame frame) {
    for (size_t index = 0; index < path.count; index++) {
        const PathStep *step = &path.items[index];
        buffer_add(&tikz->body, index > 0 && index % STEPS_PER_LINE == 0 ? "\n " : "");
        if (step->kind == STEP_CLOSE) {
            buffer_add(&tikz->body, " -- cycle");
        } else if (step->kind == STEP_CURVE) {
            add_point(tikz, " .. controls ", frame_apply(frame, step->points[0]));
            add_point(tikz, " and ", frame_apply(frame, step->points[1]));
            add_point(tikz, " .. ", frame_apply(frame, step->points[2]));
        } else {
            add_point(tikz, step->kind == STEP_LINE ? " -- " : " ",
                      frame_apply(frame, step->points[0]));
        }
    }
}

static void write_shape(void *context, const Shape *shape, Frame frame) {
    Tikz *tikz = context;
    if (shape->path.count == 0 || (!shape->pen.fill && !shape->pen.stroke)) {
        return;
    }
    buffer_add(&tikz->body, "\\path[");
    add_pen(tikz, shape->pen);
    buffer_add_char(&tikz->body, ']');
    add_steps(tikz, shape->path, frame);
    buffer_add(&tikz->body, ";\n");
}

static void add_room(Buffer *out, const Box *line) {
    const double size = line->line->style.size;
    const double above = line->baseline / size;
    const double below = (line->height - line->baseline) / size;
    add_number(out, "room=", line->width);
    if (size != SIZE_TEXT) {
        add_number(out, ",size=", size);
    }
    if (above > USUAL_ABOVE + 0.01) {
        add_number(out, ",up=", above);
    }
    if (below > USUAL_BELOW + 0.01) {
        add_number(out, ",down=", below);
    }
}

static void write_line(void *context, const Box *line, Frame frame) {
    static const char *const anchors[] = {[ALIGN_START] = ",anchor=base west",
                                          [ALIGN_CENTER] = "",
                                          [ALIGN_END] = ",anchor=base east"};
    Tikz *tikz = context;
    Buffer *out = &tikz->body;
    const Rich *text = text_line_rich(&tikz->arena, line->line);
    if (!text || line->elements.count == 0) {
        return;
    }
    const TextStyle style = line->line->style;
    const Align align = line_edges_align(&tikz->edges, line, frame);
    tikz->has_text = tikz->uses_ink[INK_TEXT] = true;
    buffer_add(out, "\\node[");
    add_room(out, line);
    buffer_add(out, anchors[align]);
    if (style.ink != INK_TEXT) {
        add_ink(tikz, ",text=", style.ink);
    }
    if (frame.x_axis.x < 1) {
        add_number(out, ",rotate=", atan2(-frame.x_axis.y, frame.x_axis.x) * 180 / M_PI);
    }
    add_point(tikz, "] at ", frame_apply(frame, (Point){line->width * align / 2, line->baseline}));
    // TikZ trips over what \boldmath does at the end of its group, unless that is a further one.
    buffer_printf(out, " {%s%s", style.bold ? "{\\bfseries\\boldmath " : "",
                  style.italic ? "\\itshape " : "");
    latex_write_rich(text, out);
    buffer_add(out, style.bold ? "}};\n" : "};\n");
}

// Inside the picture they are local, so figures in different themes can share a paper.
static void add_colours(const Tikz *tikz, Buffer *out) {
    const Theme theme = tikz->scene->theme;
    for (Ink ink = INK_TEXT; ink < INK_COUNT; ink++) {
        if (tikz->uses_ink[ink]) {
            // The paper's own text is black.
            const bool is_black = ink == INK_TEXT && theme == THEME_LIGHT;
            buffer_add(out, "\\providecolor{");
            ink_write_name(ink, out);
            buffer_printf(out, "}{HTML}{%06X}\n", is_black ? 0 : theme_colour(theme, ink));
        }
    }
}

// It follows the size of the text around it, and shrinks to fit the line and the page.
static void add_scale(const Scene *scene, Buffer *out) {
    const Box *root = scene->root;
    buffer_add(out, "\\pgfmathsetmacro\\sprigscale{min(\\csname f@size\\endcsname*");
    buffer_add_decimal(out, scene->scale / SIZE_TEXT, 4);
    buffer_printf(out, ",\n  \\the\\dimexpr\\linewidth/%ld,\\the\\dimexpr.85\\textheight/%ld)}\n",
                  lround(floor(root->width)) + 1, lround(floor(root->height)) + 1);
    add_number(out, "\\useasboundingbox[scale=\\sprigscale] (0,", root->baseline - root->height);
    add_number(out, ") rectangle (", root->width);
    add_number(out, ",", root->baseline);
    buffer_add(out, ");\n\\pgflowlevel{\\pgftransformscale{\\sprigscale}}\n");
}

void scene_write_tikz(const Scene *scene, Buffer *out) {
    Tikz tikz = {.scene = scene, .edges = line_edges_of(scene->root)};
    if (!scene->follows_page && !scene->is_transparent) {
        add_ink(&tikz, "\\path[fill=", INK_PAPER);
        add_point(&tikz, "] ", (Point){0, 0});
        add_point(&tikz, " rectangle ", (Point){scene->root->width, scene->root->height});
        buffer_add(&tikz.body, ";\n");
    }
    box_paint(scene->root, (Painter){.shape = write_shape, .line = write_line, .context = &tikz});
    buffer_add(out, "\\begin{tikzpicture}[x=1pt,y=1pt,baseline=0pt,line width=1pt,line cap=round,"
                    "line join=round]\n");
    add_colours(&tikz, out);
    add_scale(scene, out);
    buffer_add(out, tikz.has_text ? FIT_TO_ROOM : "");
    buffer_add(out, buffer_text(&tikz.body));
    buffer_add(out, "\\end{tikzpicture}");
    line_edges_finish(&tikz.edges);
    buffer_finish(&tikz.body);
    arena_finish(&tikz.arena);
}

bool tikz_write(const Scene *scene, int dpi, Buffer *out, Diagnostics *diagnostics) {
    (void)dpi;
    if (fmax(scene->root->width, scene->root->height) > LONGEST_SIDE) {
        return diagnostics_error(diagnostics, scene->span,
                                 "this figure is too large for TeX, whose lengths end at %s pt",
                                 WITH_COMMAS(LONGEST_SIDE));
    }
    const size_t start = out->length;
    scene_write_tikz(scene, out);
    // The comment sign keeps \input from adding a space.
    buffer_add(out, "%\n");
    latex_warn_of_foreign(out->data + start, diagnostics, scene->span);
    return true;
}
