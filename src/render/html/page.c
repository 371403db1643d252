#include "render/html/page.h"

#include "base/path.h"
#include "base/resource.h"
#include "base/suggestion.h"
#include "render/html/assets.h"
#include "render/links.h"
#include "render/text.h"

#include <string.h>

typedef enum {
    SLOT_BODY,
    SLOT_HEAD,
    SLOT_HEADER,
    SLOT_LANG,
    SLOT_PAGE_TITLE,
    SLOT_TITLE,
    SLOT_SUBTITLE,
    SLOT_AUTHOR,
    SLOT_DATE,
    SLOT_DOLLAR,
    SLOT_COUNT,
} Slot;

static const char *const slot_names[SLOT_COUNT] = {
    "$body$",  "$head$",     "$header$", "$lang$", "$pagetitle$",
    "$title$", "$subtitle$", "$author$", "$date$", "$$",
};

// The next `$word$` or `$$` from `at` on; absent if there is none.
static Span find_variable(const Source *template, size_t at) {
    for (const char *dollar; (dollar = strchr(template->text + at, '$'));) {
        size_t start = (size_t)(dollar - template->text);
        at = start + 1 + strspn(dollar + 1, "abcdefghijklmnopqrstuvwxyz");
        if (template->text[at] == '$') {
            return span_slice(source_span(template), start, at + 1);
        }
    }
    return (Span){0};
}

static Slot slot_of(Span variable) {
    Slot slot = 0;
    while (slot < SLOT_COUNT && !span_equals(variable, slot_names[slot])) {
        slot++;
    }
    return slot;
}

static void check_template(Diagnostics *diagnostics, const Source *template, Span name) {
    bool has_slot[SLOT_COUNT + 1] = {false};
    for (Span variable = find_variable(template, 0); variable.text;
         variable = find_variable(template, span_end(variable))) {
        has_slot[slot_of(variable)] = true;
        if (slot_of(variable) == SLOT_COUNT) {
            diagnostics_error(diagnostics, variable, "unknown template variable '%.*s'",
                              (int)variable.length, variable.text);
            Suggestion suggestion = suggestion_for(variable.text, variable.length);
            for (Slot slot = 0; slot < SLOT_DOLLAR; slot++) {
                suggestion_offer(&suggestion, slot_names[slot]);
            }
            suggestion_hint(&suggestion, diagnostics);
        }
    }
    if (!has_slot[SLOT_BODY]) {
        diagnostics_error(diagnostics, name, "this template has no $body$, where the text goes");
    }
}

PageDesign page_design_read(Build *build, const FrontMatter *front) {
    PageDesign design = {0};
    for (size_t i = 0; i < front->stylesheets.count; i++) {
        Span name = front->stylesheets.items[i];
        const Source *css = build_read_source(build, span_string(build->arena, name), name);
        ARENA_PUSH(build->arena, &design.stylesheets, css);
    }
    if (front->template.text) {
        design.template =
            build_read_source(build, span_string(build->arena, front->template), front->template);
    }
    if (design.template && build->options->safe) {
        diagnostics_warning(build->diagnostics, front->template,
                            "--safe ignores the template, which is raw HTML");
        design.template = NULL;
    } else if (design.template) {
        check_template(build->diagnostics, design.template, front->template);
    }
    return design;
}

// It goes inside the page, so the images and fonts that it names need new URLs.
static void write_stylesheet(const Page *page, Span name, const Source *css, Buffer *out) {
    Build *build = page->build;
    char *folder = span_string(build->arena, name);
    folder[path_name(folder) - folder] = '\0';
    buffer_add(out, "<style>\n");
    const char *rest = css->text;
    for (const char *call; (call = strstr(rest, "url("));) {
        const char *url = call + strlen("url(");
        url += strspn(url, " \t\"'");
        size_t length = strcspn(url, url[-1] == '"' ? "\"" : url[-1] == '\'' ? "'" : " )");
        size_t offset = (size_t)(url - css->text);
        Span span = span_slice(source_span(css), offset, offset + length);
        const char *moved =
            url_for_file(build, folder, span_string(build->arena, span), page->embeds, span);
        assets_write_raw_text(rest, (size_t)(url - rest), out);
        assets_write_raw_text(moved, strlen(moved), out);
        rest = url + length;
    }
    assets_write_raw_text(rest, strlen(rest), out);
    buffer_add(out, "</style>\n");
}

static void write_head(const Page *page, Buffer *out) {
    Build *build = page->build;
    buffer_add(out, "<meta charset=\"utf-8\">\n"
                    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n");
    buffer_add(out, page->is_for_printing ? "<meta name=\"sprig-printing\">\n" : "");
    if (page->is_for_printing && build->options->safe) {
        buffer_add(out, "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src data:; "
                        "style-src 'unsafe-inline'; script-src 'unsafe-inline'\">\n");
    }
    assets_write_fonts(build, page->embeds, page->span, out);
    if (page->first_math.text) {
        assets_write_katex(build, page->embeds, page->first_math, out);
    }
    buffer_add(out, "<style>\n:root{");
    theme_write_css(THEME_LIGHT, out);
    buffer_add(out, "}\n@media screen and (prefers-color-scheme:dark){:root{");
    theme_write_css(THEME_DARK, out);
    buffer_printf(out, "}}\n%s</style>\n", resource_find("page/page.css")->text);
    for (size_t i = 0; i < page->design.stylesheets.count; i++) {
        write_stylesheet(page, page->front->stylesheets.items[i], page->design.stylesheets.items[i],
                         out);
    }
    buffer_printf(out, "<script>\n%s</script>", resource_find("page/page.js")->text);
}

static const char *authors_html(const Page *page) {
    Buffer out = {0};
    for (size_t i = 0; i < page->front->authors.count; i++) {
        buffer_add(&out, i > 0 ? ", " : "");
        buffer_add(&out, text_of_passage(page->build->arena, &page->front->authors.items[i],
                                         WRITING_HTML));
    }
    return buffer_into_arena(&out, page->build->arena);
}

static void write_element(const char *tag, const char *class, const char *html, Buffer *out) {
    if (html[0]) {
        buffer_printf(out, "<%s class=\"%s\">%s</%s>\n", tag, class, html, tag);
    }
}

static const char *header_html(Arena *arena, const char *const slots[SLOT_COUNT],
                               const char *edition) {
    Buffer parts = {0};
    write_element("p", "edition", edition, &parts);
    write_element("h1", "title", slots[SLOT_TITLE], &parts);
    write_element("p", "subtitle", slots[SLOT_SUBTITLE], &parts);
    write_element("p", "author", slots[SLOT_AUTHOR], &parts);
    write_element("p", "date", slots[SLOT_DATE], &parts);
    const char *html = buffer_into_arena(&parts, arena);
    return html[0] ? arena_printf(arena, "<header>\n%s</header>\n", html) : "";
}

// Figures and mathematics need the head, so a template that leaves it out gets it anyway.
static const Source *with_head(Arena *arena, const Source *template) {
    if (strstr(template->text, slot_names[SLOT_HEAD])) {
        return template;
    }
    const char *tag = strcasestr(template->text, "<head>");
    const char *rest = tag ? tag + strlen("<head>") : strstr(template->text, slot_names[SLOT_BODY]);
    return source_from_text(arena, template->path,
                            arena_printf(arena, "%.*s%s%s", (int)(rest - template->text),
                                         template->text, slot_names[SLOT_HEAD], rest));
}

void page_write(const Page *page, const Buffer *body, Buffer *out) {
    Build *build = page->build;
    Arena *arena = build->arena;
    const FrontMatter *front = page->front;
    const Source *template =
        page->design.template ? with_head(arena, page->design.template)
                              : source_from_text(arena, "", resource_find("page/page.html")->text);
    const char *edition = text_escape(arena, edition_name(build), WRITING_HTML);
    const char *slots[SLOT_COUNT] = {
        [SLOT_LANG] = text_escape(arena, front->lang ? front->lang : "en", WRITING_HTML),
        [SLOT_PAGE_TITLE] = text_escape(arena, page->title, WRITING_HTML),
        [SLOT_TITLE] = text_of_passage(arena, &front->title, WRITING_HTML),
        [SLOT_SUBTITLE] = text_of_passage(arena, &front->subtitle, WRITING_HTML),
        [SLOT_AUTHOR] = authors_html(page),
        [SLOT_DATE] = text_of_passage(arena, &front->date, WRITING_HTML),
        [SLOT_DOLLAR] = "$",
    };
    slots[SLOT_HEADER] = header_html(arena, slots, edition);
    bool has_header = strstr(template->text, slot_names[SLOT_HEADER]);
    size_t at = 0;
    for (Span variable; (variable = find_variable(template, at)).text; at = span_end(variable)) {
        buffer_add_bytes(out, template->text + at, variable.offset - at);
        Slot slot = slot_of(variable);
        if (slot == SLOT_HEAD) {
            write_head(page, out);
        } else if (slot == SLOT_BODY) {
            write_element("p", "edition", has_header ? "" : edition, out);
            buffer_add_bytes(out, buffer_text(body), body->length);
        } else if (slot < SLOT_COUNT) {
            buffer_add(out, slots[slot]);
        }
    }
    buffer_add(out, template->text + at);
}
