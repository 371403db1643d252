// `sprig eval`: a line of output for each expression, whether or not it succeeds.
#include "cli/command.h"
#include "cli/lines.h"
#include "lang/expression.h"
#include "lang/print/value_text.h"
#include "project/terminal.h"
#include "theory/thermograph.h"

#include <string.h>

typedef struct {
    Interpreter *interpreter;
    Budget budget;
    Failure failure;
    Diagnostics diagnostics;
    Progress progress;
    TextFormat format;
    bool as_json;
    bool has_failed;
    Buffer answer;
} Session;

static bool add_field(Session *session, const char *name, Value value, TextFormat format,
                      Span span) {
    Buffer text = {0};
    const bool is_printed = value_print(session->interpreter, value, format, span, &text);
    buffer_printf(&session->answer, "%s\"%s\": ", session->answer.length > 0 ? ", " : "{", name);
    buffer_add_json(&session->answer, buffer_text(&text));
    buffer_finish(&text);
    return is_printed;
}

static bool add_number_field(Session *session, const char *name, Dyadic number, Span span) {
    return add_field(session, name, value_from_number(number_from_dyadic(number)), FORMAT_PLAIN,
                     span);
}

static bool add_game_fields(Session *session, Value value, Span span) {
    Engine *engine = interpreter_engine(session->interpreter);
    Game game = GAME_NONE;
    if (!value_to_game(session->interpreter, value, span, &game)) {
        return false;
    }
    Outcome outcome = OUTCOME_P;
    Dyadic temperature = {0};
    Dyadic mean = {0};
    if (!game_outcome(engine, game, &outcome) || !game_temperature(engine, game, &temperature) ||
        !game_mean(engine, game, &mean)) {
        return interpreter_report_failure(session->interpreter, span);
    }
    return add_field(session, "outcome", value_from_outcome(outcome), FORMAT_PLAIN, span) &&
           add_number_field(session, "temperature", temperature, span) &&
           add_number_field(session, "mean", mean, span) &&
           add_number_field(session, "left_stop", game_stop(engine, game, PLAYER_LEFT), span) &&
           add_number_field(session, "right_stop", game_stop(engine, game, PLAYER_RIGHT), span);
}

static bool is_game(Value value) {
    Dyadic number = {0};
    return value.kind == VALUE_GAME ||
           (value.kind == VALUE_NUMBER && number_as_dyadic(value.number, &number));
}

static bool write_json(Session *session, Value value, Span span) {
    Value result = {0};
    if (!value_as_result(session->interpreter, value, span, &result) ||
        !add_field(session, "text", result, FORMAT_PLAIN, span) ||
        !add_field(session, "unicode", result, FORMAT_UNICODE, span) ||
        !add_field(session, "latex", result, FORMAT_LATEX, span)) {
        return false;
    }
    const bool is_misere = value.kind == VALUE_POSITION && result.kind == VALUE_OUTCOME;
    if ((is_misere && !add_field(session, "outcome", result, FORMAT_PLAIN, span)) ||
        (is_game(result) && !add_game_fields(session, result, span))) {
        return false;
    }
    buffer_add_char(&session->answer, '}');
    return true;
}

static void report(Session *session) {
    progress_clear(&session->progress);
    if (!terminal_report(&session->diagnostics, NULL)) {
        session->has_failed = true;
    }
}

static void print_answer(Session *session) {
    progress_clear(&session->progress);
    puts(buffer_text(&session->answer));
    buffer_truncate(&session->answer, 0);
    report(session);
}

static void print_failure(Session *session) {
    buffer_truncate(&session->answer, 0);
    if (session->as_json) {
        const Diagnostics *diagnostics = &session->diagnostics;
        buffer_add(&session->answer, "{\"error\": ");
        buffer_add_json(&session->answer,
                        diagnostics->list.count > 0 ? diagnostics->list.items[0].message : "");
        buffer_add_char(&session->answer, '}');
    } else {
        buffer_add(&session->answer, "error");
    }
    session->has_failed = true;
    print_answer(session);
}

static bool write_result(Session *session, Span text) {
    Interpreter *interpreter = session->interpreter;
    Value value = {0};
    if (!text_evaluate(interpreter, interpreter_scope(interpreter), text, &value)) {
        return false;
    }
    return session->as_json
               ? write_json(session, value, text)
               : value_print(interpreter, value, session->format, text, &session->answer);
}

static void run_line(Session *session, Span text) {
    Arena *scratch = interpreter_scratch(session->interpreter);
    const ArenaMark mark = arena_mark(scratch);
    budget_restart(&session->budget);
    if (text_is_definition(text)) {
        scope_define(session->interpreter, interpreter_scope(session->interpreter), text);
        report(session);
    } else if (write_result(session, text)) {
        print_answer(session);
    } else {
        print_failure(session);
    }
    arena_release(scratch, mark);
}

static void run_input(Session *session, Lines *lines) {
    Span line = {0};
    LineStatus status = LINE_NONE;
    // The flush lets another program hold a conversation through pipes.
    while (fflush(stdout) == 0 &&
           (status = lines_next(lines, &session->diagnostics, &line)) != LINE_NONE) {
        if (status == LINE_REFUSED) {
            print_failure(session);
        } else if (!text_is_blank(line)) {
            run_line(session, span_trim(line));
        }
    }
}

static void run_operand(Session *session, Arena *arena, const char *text, size_t number) {
    const char *name = arena_printf(arena, "<argument %zu>", number);
    const Source *source = source_decode(arena, &session->diagnostics, name, text, strlen(text));
    if (source) {
        run_line(session, span_trim(source_span(source)));
    } else {
        print_failure(session);
    }
}

static Status run_eval(Arguments *arguments) {
    const bool as_json = arguments->values[FLAG_JSON] != NULL;
    const bool as_unicode = arguments->values[FLAG_UNICODE] != NULL;
    const bool as_latex = arguments->values[FLAG_LATEX] != NULL;
    const BudgetLimits limits = arguments_limits(arguments);
    if (as_json + as_unicode + as_latex > 1) {
        arguments_reject(arguments, "choose one of --json, --unicode and --latex");
    }
    if (arguments->operands.count == 0) {
        arguments_reject(arguments, "give an expression, or - to read standard input");
    }
    if (arguments->is_wrong) {
        return STATUS_USAGE;
    }

    const TextFormat format = as_unicode ? FORMAT_UNICODE : FORMAT_PLAIN;
    Session session = {.progress = {.activity = "computing"},
                       .format = as_latex ? FORMAT_LATEX : format,
                       .as_json = as_json};
    budget_init(&session.budget, limits, &session.failure);
    session.budget.report_progress = progress_show;
    session.budget.progress_context = &session.progress;
    session.interpreter = interpreter_new(&session.budget, &session.diagnostics);
    Lines lines = {0};
    for (size_t i = 0; i < arguments->operands.count; i++) {
        const char *operand = arguments->operands.items[i];
        if (strcmp(operand, "-") == 0) {
            run_input(&session, &lines);
        } else {
            run_operand(&session, &arguments->arena, operand, i + 1);
        }
    }
    interpreter_free(session.interpreter);
    lines_finish(&lines);
    buffer_finish(&session.answer);
    return session.has_failed ? STATUS_ERROR : STATUS_DONE;
}

const Command eval_command = {
    .name = "eval",
    .operands = "EXPR...",
    .summary = "print the value of each expression",
    .details = "The operand - reads standard input, one expression a line. A 'let' or 'ruleset'\n"
               "line defines a name for what follows and prints nothing. An expression that\n"
               "fails prints 'error', and the rest still run.\n",
    .example = "sprig eval 'let G = {2|0}' 'temperature(G)' 'outcome(^ + *)'\n",
    .flags = FLAG_BIT(FLAG_JSON) | FLAG_BIT(FLAG_UNICODE) | FLAG_BIT(FLAG_LATEX) | LIMIT_FLAGS,
    .takes_expressions = true,
    .run = run_eval,
};
