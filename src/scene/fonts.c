#include "scene/shaping.h"

#include "base/utf8.h"

#include <pango/pangocairo.h>
#include <pango/pangofc-fontmap.h>

typedef struct {
    Path path;
    Rect bounds;
} Outline;

// Each face has a font map of its own, so Pango has nothing to substitute, and a face that a
// figure does not use is never opened.
typedef struct {
    const char *file;
    PangoFontMap *map;
    PangoFont *font;
    PangoLayout *layout;
    KeyTable texts;
    VECTOR(const Shaped *) shaped;
    KeyTable glyphs;
    VECTOR(Outline) outlines;
} Typeface;

struct Fonts {
    Typeface faces[FACE_COUNT];
    bool is_loaded;
    cairo_t *tracer;
    Arena arena;
};

Fonts *fonts_new(void) {
    return memory_new(1, sizeof(Fonts));
}

void fonts_free(Fonts *fonts) {
    if (!fonts) {
        return;
    }
    cairo_destroy(fonts->tracer);
    for (Face face = 0; face < FACE_COUNT; face++) {
        Typeface *typeface = &fonts->faces[face];
        g_clear_object(&typeface->layout);
        g_clear_object(&typeface->font);
        g_clear_object(&typeface->map);
        key_table_finish(&typeface->texts);
        key_table_finish(&typeface->glyphs);
    }
    arena_finish(&fonts->arena);
    free(fonts);
}

// Measures as browsers do: no hinting and no rounding.
static PangoContext *unhinted_context(PangoFontMap *map) {
    PangoContext *context = pango_font_map_create_context(map);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(context, false);
    pango_context_set_language(context, pango_language_from_string("en"));
    return context;
}

static bool typeface_open(Typeface *typeface) {
    FcConfig *config = FcConfigCreate();
    const bool is_font = FcConfigAppFontAddFile(config, (const FcChar8 *)typeface->file);
    if (is_font) {
        // Without a current configuration, a new map would first read the system's.
        FcConfigSetCurrent(config);
        typeface->map = pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT);
        pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(typeface->map), config);
        PangoContext *context = unhinted_context(typeface->map);
        PangoFontDescription *description = pango_font_description_from_string("STIX");
        pango_font_description_set_absolute_size(description, UNITS_PER_EM * PANGO_SCALE);
        pango_context_set_font_description(context, description);
        typeface->font = pango_context_load_font(context, description);
        typeface->layout = pango_layout_new(context);
        pango_layout_set_single_paragraph_mode(typeface->layout, true);
        pango_font_description_free(description);
        g_object_unref(context);
    }
    FcConfigDestroy(config);
    return typeface->font != NULL;
}

bool fonts_load(Fonts *fonts, Diagnostics *diagnostics, Span span) {
    for (Face face = 0; face < FACE_COUNT && !fonts->is_loaded; face++) {
        fonts->faces[face].file = fonts_find_file(&fonts->arena, face, diagnostics, span);
        if (!fonts->faces[face].file) {
            return false;
        }
    }
    Typeface *regular = &fonts->faces[FACE_REGULAR];
    fonts->is_loaded = fonts->is_loaded || typeface_open(regular);
    return fonts->is_loaded ||
           diagnostics_error(diagnostics, span, "cannot read the font %s", regular->file);
}

static bool has_character(Fonts *fonts, Face face, uint32_t code_point) {
    Typeface *typeface = &fonts->faces[face];
    if (!typeface->font && typeface->file && !typeface_open(typeface)) {
        typeface->file = NULL;
    }
    return typeface->font && ((code_point >= ' ' && code_point <= '~') ||
                              pango_font_has_char(typeface->font, code_point));
}

Face fonts_face_with(Fonts *fonts, Face wanted, uint32_t code_point) {
    if (has_character(fonts, wanted, code_point)) {
        return wanted;
    }
    return wanted == FACE_BOLD_ITALIC && has_character(fonts, FACE_BOLD, code_point) ? FACE_BOLD
                                                                                     : FACE_REGULAR;
}

static cairo_scaled_font_t *scaled_font(Fonts *fonts, Face face) {
    return pango_cairo_font_get_scaled_font(PANGO_CAIRO_FONT(fonts->faces[face].font));
}

cairo_font_face_t *fonts_cairo_face(Fonts *fonts, Face face) {
    return cairo_scaled_font_get_font_face(scaled_font(fonts, face));
}

static Path trace(Fonts *fonts, Face face, uint32_t glyph) {
    static const StepKind kinds[] = {[CAIRO_PATH_MOVE_TO] = STEP_MOVE,
                                     [CAIRO_PATH_LINE_TO] = STEP_LINE,
                                     [CAIRO_PATH_CURVE_TO] = STEP_CURVE,
                                     [CAIRO_PATH_CLOSE_PATH] = STEP_CLOSE};
    if (!fonts->tracer) {
        cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1);
        fonts->tracer = cairo_create(surface);
        cairo_surface_destroy(surface);
    }
    cairo_new_path(fonts->tracer);
    cairo_set_scaled_font(fonts->tracer, scaled_font(fonts, face));
    cairo_glyph_path(fonts->tracer, &(cairo_glyph_t){.index = glyph}, 1);
    cairo_path_t *traced = cairo_copy_path(fonts->tracer);
    Path path = {0};
    for (int index = 0; index < traced->num_data; index += traced->data[index].header.length) {
        const cairo_path_data_t *data = &traced->data[index];
        PathStep step = {.kind = kinds[data->header.type]};
        for (int point = 1; point < data->header.length; point++) {
            step.points[point - 1] = (Point){data[point].point.x, data[point].point.y};
        }
        // Cairo follows each close with a move that draws nothing.
        path.count -=
            step.kind == STEP_MOVE && path.count && path.items[path.count - 1].kind == STEP_MOVE;
        ARENA_PUSH(&fonts->arena, &path, step);
    }
    path.count -= path.count && path.items[path.count - 1].kind == STEP_MOVE;
    cairo_path_destroy(traced);
    return path;
}

static Outline outline_of(Fonts *fonts, Face face, uint32_t glyph) {
    Typeface *typeface = &fonts->faces[face];
    bool is_new = false;
    const uint32_t number = key_table_add(&typeface->glyphs, &glyph, sizeof glyph, &is_new);
    if (is_new) {
        const Path path = trace(fonts, face, glyph);
        ARENA_PUSH(&fonts->arena, &typeface->outlines, (Outline){path, path_bounds(path)});
    }
    return typeface->outlines.items[number];
}

Path fonts_outline(Fonts *fonts, Face face, uint32_t glyph) {
    return outline_of(fonts, face, glyph).path;
}

// Text is shaped in pieces, since Pango's lengths are 32-bit.
enum { LONGEST_PIECE = 1000 };

static void add_ink(Shaped *shaped, Rect ink) {
    if (ink.width > 0) {
        shaped->ink = shaped->ink.width > 0 ? rect_union(shaped->ink, ink) : ink;
    }
}

static void add_glyphs(Fonts *fonts, Shaped *shaped, const PangoGlyphItem *run, const char *text) {
    const Typeface *typeface = &fonts->faces[shaped->face];
    for (int index = 0; index < run->glyphs->num_glyphs; index++) {
        const PangoGlyphInfo *info = &run->glyphs->glyphs[index];
        Glyph glyph = {info->glyph,
                       {shaped->advance + pango_units_to_double(info->geometry.x_offset),
                        pango_units_to_double(info->geometry.y_offset)}};
        double advance = pango_units_to_double(info->geometry.width);
        if (glyph.index & PANGO_GLYPH_UNKNOWN_FLAG) {
            const char *character = text + run->item->offset + run->glyphs->log_clusters[index];
            shaped->missing = shaped->missing ? shaped->missing : g_utf8_get_char(character);
            hb_font_get_nominal_glyph(pango_font_get_hb_font(typeface->font), 0x25A1, &glyph.index);
            advance = 0.95 * UNITS_PER_EM;
        }
        if (glyph.index != PANGO_GLYPH_EMPTY) {
            Rect ink = outline_of(fonts, shaped->face, glyph.index).bounds;
            ink.x += glyph.at.x;
            ink.y += glyph.at.y;
            add_ink(shaped, ink);
            ARENA_PUSH(&fonts->arena, &shaped->glyphs, glyph);
        }
        shaped->advance += advance;
    }
}

const Shaped *fonts_shape(Fonts *fonts, Face face, const char *text, size_t length) {
    Typeface *typeface = &fonts->faces[face];
    bool is_new = false;
    const uint32_t number = key_table_add(&typeface->texts, text, length, &is_new);
    if (!is_new) {
        return typeface->shaped.items[number];
    }
    Shaped *shaped = ARENA_NEW(&fonts->arena, Shaped);
    *shaped = (Shaped){.face = face, .text = typeface->texts.keys.items[number].bytes};
    for (size_t start = 0; start < length;) {
        const size_t size = utf8_valid_prefix(text + start, MIN(length - start, LONGEST_PIECE));
        pango_layout_set_text(typeface->layout, text + start, (int)size);
        const PangoLayoutLine *line = pango_layout_get_line_readonly(typeface->layout, 0);
        for (const GSList *run = line->runs; run; run = run->next) {
            add_glyphs(fonts, shaped, run->data, text + start);
        }
        start += MAX(size, 1);
    }
    ARENA_PUSH(&fonts->arena, &typeface->shaped, shaped);
    return shaped;
}
