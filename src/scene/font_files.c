// Finds the files of the STIX family.
#include "scene/fonts.h"

#include <fontconfig/fontconfig.h>
#include <unistd.h>

static const char *const file_names[FACE_COUNT] = {"STIX-Regular.otf", "STIX-Italic.otf",
                                                   "STIX-Bold.otf", "STIX-BoldItalic.otf"};
static const char *const style_names[FACE_COUNT] = {"Regular", "Italic", "Bold", "Bold Italic"};

// Slow, since it reads the system's whole list of fonts.
static const char *ask_fontconfig(Arena *arena, Face face) {
    FcConfig *config = FcInitLoadConfigAndFonts();
    FcPattern *pattern = FcPatternBuild(NULL, FC_FAMILY, FcTypeString, "STIX", FC_STYLE,
                                        FcTypeString, style_names[face], NULL);
    FcObjectSet *wanted = FcObjectSetBuild(FC_FILE, NULL);
    FcFontSet *found = FcFontList(config, pattern, wanted);
    FcChar8 *file = NULL;
    const char *path = NULL;
    if (found && found->nfont &&
        FcPatternGetString(found->fonts[0], FC_FILE, 0, &file) == FcResultMatch) {
        path = arena_string(arena, (const char *)file);
    }
    if (found) {
        FcFontSetDestroy(found);
    }
    FcObjectSetDestroy(wanted);
    FcPatternDestroy(pattern);
    FcConfigDestroy(config);
    return path;
}

const char *fonts_find_file(Arena *arena, Face face, Diagnostics *diagnostics, Span span) {
    const char *chosen = getenv("SPRIG_FONT_DIR");
    const bool is_chosen = chosen && *chosen;
    const char *path =
        arena_printf(arena, "%s/%s", is_chosen ? chosen : "/usr/share/fonts/opentype/stix-word",
                     file_names[face]);
    if (access(path, R_OK) != 0) {
        path = is_chosen ? NULL : ask_fontconfig(arena, face);
    }
    if (!path) {
        diagnostics_error(diagnostics, span, "cannot find the font %s%s%s", file_names[face],
                          is_chosen ? " in " : "", is_chosen ? chosen : "");
        diagnostics_hint(diagnostics, "install fonts-stix, or set SPRIG_FONT_DIR to its folder");
    }
    return path;
}
