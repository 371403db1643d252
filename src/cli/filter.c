// `sprig filter`: the half of the Pandoc filter that computes.
#include "cli/command.h"
#include "project/hosts/filter_requests.h"
#include "project/terminal.h"

static Status run_filter(Arguments *arguments) {
    const BudgetLimits limits = arguments_limits(arguments);
    if (arguments->operands.count > 0) {
        arguments_reject(arguments, "this is what sprig.lua runs; 'sprig new filter' writes that");
    }
    if (arguments->is_wrong) {
        return STATUS_USAGE;
    }
    Diagnostics diagnostics = {0};
    Guest guest;
    guest_start(&guest, limits, &diagnostics);
    Buffer answers = {0};
    Buffer input = {0};
    char bytes[BUFSIZ];
    for (size_t count; (count = fread(bytes, 1, sizeof bytes, stdin)) > 0;) {
        buffer_add_bytes(&input, bytes, count);
    }
    const Source *requests =
        source_decode(&guest.arena, &diagnostics, "<input>", buffer_text(&input), input.length);
    buffer_finish(&input);
    if (requests) {
        filter_answer_requests(&guest, source_span(requests), &answers);
    }
    fputs(diagnostics.error_count == 0 ? buffer_text(&answers) : "", stdout);
    buffer_finish(&answers);
    guest_finish(&guest);
    return terminal_report(&diagnostics, stderr) ? STATUS_DONE : STATUS_ERROR;
}

const Command filter_command = {
    .name = "filter",
    .operands = "",
    .summary = "answer the requests of the Pandoc and Quarto filter",
    .details = "The filter that 'sprig new filter' writes runs this once for each document.\n"
               "There is no need to run it yourself.\n",
    .example =
        "sprig new filter\n"
        "echo 'It is `{sprig} grundy(kayles(7))`.' | pandoc -L _extensions/sprig/sprig.lua\n",
    .flags = LIMIT_FLAGS,
    .run = run_filter,
};
