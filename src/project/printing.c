// Prints a run's pages to PDF. One browser does them all, with a tab for each job at a time.
#include "base/path.h"
#include "base/resource.h"
#include "project/browser.h"
#include "project/build.h"
#include "project/disk.h"
#include "project/pdf.h"
#include "project/process.h"
#include "project/terminal.h"

#include <errno.h>
#include <glib.h>

enum { MOST_TABS = 8 };

// What a tab is waiting for.
typedef enum { STEP_NONE, STEP_TARGET, STEP_SESSION, STEP_LOAD, STEP_FACTS, STEP_PDF } Step;

typedef struct {
    Job *job;
    Output *output;
} Page;

typedef struct {
    Step step;
    int64_t awaited; // the id of a reply
    const char *target;
    const char *session; // NULL until it is open
    Page page;
    double deadline;
    const char *facts; // as printing.js gives them, after the name
} Tab;

typedef struct {
    Build *build;
    Browser browser;
    const char *folder;
    bool has_answered;
    VECTOR(Page) pages;
    size_t started;
    size_t finished;
    Tab tabs[MOST_TABS];
} Printer;

static void finish(Printer *printer, Tab *tab, bool has_failed) {
    tab->page.job->has_failed |= has_failed;
    tab->step = STEP_NONE;
    printer->finished++;
}

// The tab may be stuck, so the next page gets another.
static void give_up(Printer *printer, Tab *tab, const char *reason) {
    Build *build = printer->build;
    diagnostics_file_error(&build->diagnostics, tab->page.job->path, "%s %s",
                           printer->browser.program, reason);
    if (tab->target && printer->browser.process) {
        browser_send(&printer->browser, NULL, "Target.closeTarget",
                     arena_printf(&build->arena, "\"targetId\":\"%s\"", tab->target));
    }
    tab->target = tab->session = NULL;
    finish(printer, tab, true);
}

static void ask(Printer *printer, Tab *tab, Step step, const char *method, const char *parameters) {
    tab->step = step;
    tab->awaited = browser_send(&printer->browser, tab->session, method, parameters);
}

static const char *string_parameter(Arena *arena, const char *key, const char *value) {
    Buffer json = {0};
    buffer_printf(&json, "\"%s\":", key);
    buffer_add_json(&json, value);
    return buffer_into_arena(&json, arena);
}

static void load(Printer *printer, Tab *tab) {
    g_autofree char *address = g_filename_to_uri(tab->page.output->page, NULL, NULL);
    ask(printer, tab, STEP_LOAD, "Page.navigate",
        string_parameter(&printer->build->arena, "url", address));
}

static void warn_of_missing_character(Build *build, const Job *job, uint32_t code_point,
                                      bool has_more) {
    char character[8] = "";
    g_unichar_to_utf8(code_point, character);
    Diagnostics ignored = {0};
    const Source *source = source_read(&build->arena, &ignored, job->path);
    const char *at = source ? strstr(source->text, character) : NULL;
    const size_t offset = at ? (size_t)(at - source->text) : 0;
    diagnostics_warning(
        &build->diagnostics,
        source ? span_slice(source_span(source), offset, offset + (at ? strlen(character) : 0))
               : (Span){0},
        "no installed font has '%s' (U+%04X)%s, so the PDF has a gap", character,
        (unsigned)code_point, has_more ? " and other characters" : "");
    diagnostics_hint(&build->diagnostics,
                     "install one, such as fonts-noto-core or fonts-droid-fallback");
    diagnostics_finish(&ignored);
}

static void take_pdf(Printer *printer, Tab *tab, Span data) {
    Build *build = printer->build;
    const Page page = tab->page;
    g_autofree char *text = g_strndup(data.text ? data.text : "", data.length);
    gsize length = 0;
    g_autofree guchar *bytes = g_base64_decode(text, &length);
    Buffer pdf = {0};
    buffer_add_bytes(&pdf, bytes, length);
    if (!pdf_is_whole(&pdf)) {
        give_up(printer, tab, "did not print a whole PDF");
        buffer_finish(&pdf);
        return;
    }
    const size_t first = build->diagnostics.list.count;
    const size_t author = strspn(tab->facts, "0123456789abcdef");
    char *rest = NULL;
    const uint32_t missing = (uint32_t)strtoul(tab->facts + author, &rest, 10);
    if (missing && g_unichar_validate(missing)) {
        warn_of_missing_character(build, page.job, missing, *rest != '\0');
    }
    if (pdf_has_type_3_font(&pdf)) {
        diagnostics_warning(
            &build->diagnostics, (Span){0},
            "%s has a Type 3 font, since a font that it needs has no TrueType outlines",
            folder_path(&build->folder, page.output->path));
    }
    pdf_add_author(&pdf, (Span){.text = tab->facts, .length = author});
    finish(printer, tab,
           (build->options->report.strict && !diagnostics_harden(&build->diagnostics, first)) ||
               !job_stage_bytes(build, page.job, page.output, pdf.data, pdf.length));
    buffer_finish(&pdf);
}

static void take_facts(Printer *printer, Tab *tab, Span facts) {
    Arena *arena = &printer->build->arena;
    const char *start = arena_printf(arena, "%s ", path_name(tab->page.output->page));
    if (!span_starts_with(facts, start)) {
        give_up(printer, tab, "was sent on to another page");
        return;
    }
    tab->facts = span_string(arena, facts) + strlen(start);
    ask(printer, tab, STEP_PDF, "Page.printToPDF",
        "\"preferCSSPageSize\":true,\"printBackground\":true,\"generateTaggedPDF\":true,"
        "\"generateDocumentOutline\":true");
}

static void take_reply(Printer *printer, Tab *tab, const char *message) {
    Arena *arena = &printer->build->arena;
    const Span error =
        browser_field(message, strstr(message, "\"error\":{") ? "message" : "errorText");
    if (error.length > 0) {
        give_up(printer, tab,
                arena_printf(arena, "could not print this: %s", span_string(arena, error)));
    } else if (tab->step == STEP_TARGET) {
        tab->target = span_string(arena, browser_field(message, "targetId"));
        ask(printer, tab, STEP_SESSION, "Target.attachToTarget",
            arena_printf(arena, "\"targetId\":\"%s\",\"flatten\":true", tab->target));
    } else if (tab->step == STEP_SESSION) {
        tab->session = span_string(arena, browser_field(message, "sessionId"));
        browser_send(&printer->browser, tab->session, "Page.enable", "");
        load(printer, tab);
    } else if (tab->step == STEP_LOAD) {
        // The reply says that the new page has taken the place of the last.
        ask(printer, tab, STEP_FACTS, "Runtime.evaluate",
            arena_printf(
                arena, "\"awaitPromise\":true,%s",
                string_parameter(arena, "expression", resource_find("page/printing.js")->text)));
    } else if (tab->step == STEP_FACTS) {
        take_facts(printer, tab, browser_field(message, "value"));
    } else {
        take_pdf(printer, tab, browser_field(message, "data"));
    }
}

static void take_message(Printer *printer, Tab *tab, const char *message) {
    if (g_str_has_prefix(message, "{\"id\":")) {
        if (strtoll(browser_field(message, "id").text, NULL, 10) == tab->awaited) {
            take_reply(printer, tab, message);
        }
    } else if (tab->session && span_equals(browser_field(message, "sessionId"), tab->session)) {
        const Span event = browser_field(message, "method");
        if (span_equals(event, "Page.javascriptDialogOpening")) {
            browser_send(&printer->browser, tab->session, "Page.handleJavaScriptDialog",
                         "\"accept\":true");
        } else if (span_equals(event, "Inspector.targetCrashed")) {
            give_up(printer, tab, "crashed on this page");
        }
    }
}

static void start_page(Printer *printer, Tab *tab) {
    tab->page = printer->pages.items[printer->started++];
    tab->deadline = seconds_now() + printer->build->options->report.limits.max_seconds;
    if (tab->session) {
        load(printer, tab);
    } else {
        ask(printer, tab, STEP_TARGET, "Target.createTarget",
            "\"url\":\"about:blank\",\"newWindow\":true");
    }
}

// One that never answered would not answer for the other pages either.
static void fail_unstarted(Printer *printer) {
    for (; !printer->has_answered && printer->started < printer->pages.count; printer->finished++) {
        printer->pages.items[printer->started++].job->has_failed = true;
    }
}

static void report_end(Printer *printer) {
    Build *build = printer->build;
    const char *end = process_describe_end(&build->arena, browser_stop(&printer->browser));
    const char *words = browser_last_words(&printer->browser, &build->arena);
    for (Tab *tab = printer->tabs; tab < printer->tabs + MOST_TABS; tab++) {
        if (tab->step != STEP_NONE) {
            give_up(printer, tab,
                    arena_printf(&build->arena, "%s without printing a whole PDF", end));
            if (words[0]) {
                diagnostics_note(&build->diagnostics, "the browser said: %s", words);
            }
        }
        *tab = (Tab){0};
    }
    fail_unstarted(printer);
}

static void take_turn(Printer *printer) {
    Build *build = printer->build;
    if (!printer->browser.process && !browser_start(&printer->browser, &build->arena,
                                                    printer->folder, build->options->report.safe)) {
        diagnostics_file_error(&build->diagnostics, NULL, "cannot start %s: %s",
                               printer->browser.program, strerror(errno));
        printer->has_answered = false;
        fail_unstarted(printer);
        return;
    }
    const size_t count = MIN(build->options->jobs, MOST_TABS);
    for (size_t i = 0; i < count && printer->started < printer->pages.count; i++) {
        if (printer->tabs[i].step == STEP_NONE) {
            start_page(printer, &printer->tabs[i]);
        }
    }
    const char *message = browser_receive(&printer->browser);
    if (!message) {
        report_end(printer);
        return;
    }
    printer->has_answered |= message[0] != '\0';
    for (Tab *tab = printer->tabs; tab < printer->tabs + count; tab++) {
        if (tab->step != STEP_NONE && seconds_now() > tab->deadline) {
            give_up(printer, tab, "did not print this in time; --max-seconds raises the limit");
            fail_unstarted(printer);
        } else if (tab->step != STEP_NONE) {
            take_message(printer, tab, message);
        }
    }
}

static void find_pages(Printer *printer) {
    Build *build = printer->build;
    for (Job *job = build->jobs.items; job < build->jobs.items + build->jobs.count; job++) {
        for (size_t i = 0; i < job->outputs.count && !job->has_failed; i++) {
            if (job->outputs.items[i].page) {
                ARENA_PUSH(&build->arena, &printer->pages, (Page){job, &job->outputs.items[i]});
            }
        }
    }
}

bool build_print(Build *build) {
    Printer printer = {.build = build};
    find_pages(&printer);
    if (printer.pages.count == 0) {
        return true;
    }
    printer.browser.program = browser_find(&build->arena, &build->diagnostics);
    printer.folder = folder_stage_folder(&build->folder, "browser");
    if (!printer.folder) {
        disk_report_errno(&build->diagnostics, build->folder.path, "write");
    }
    if (!printer.browser.program || !printer.folder) {
        fail_unstarted(&printer);
    }
    const double started_at = seconds_now();
    Progress progress = {0};
    while (printer.finished < printer.pages.count && !interrupts_are_pending()) {
        take_turn(&printer);
        if (seconds_now() - started_at >= 1 && !build->options->quiet) {
            progress.activity = arena_printf(&build->arena, "printing, %zu of %zu done",
                                             printer.finished, printer.pages.count);
            progress_show(&progress, seconds_now() - started_at);
        }
    }
    progress_clear(&progress);
    if (printer.browser.process) {
        browser_stop(&printer.browser);
    }
    return printer.finished == printer.pages.count;
}
