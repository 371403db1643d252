#include "lang/fixture.h"
#include "lang/help.h"

#include <glib.h>

static void check_facts(const char *topic) {
    Fixture *fixture = fixture_new();
    char **lines = g_strsplit(project_read(&fixture->arena, "tests/data/facts.tsv"), "\n", -1);
    size_t checked = 0;
    for (char **line = lines; *line; line++) {
        char **cells = g_strsplit(*line, "\t", -1);
        if (cells[0] && strcmp(cells[0], topic) == 0) {
            const char *printed = fixture_run(fixture, cells[1]);
            cr_expect_str_eq(printed, cells[2], "%s gave %s, not %s", cells[1], printed, cells[2]);
            checked++;
        }
        g_strfreev(cells);
    }
    cr_expect_gt(checked, 10);
    g_strfreev(lines);
    fixture_free(fixture);
}

Test(facts, on_values) {
    check_facts("values");
}

Test(facts, on_partitions) {
    check_facts("partitions");
}

Test(facts, on_checks) {
    check_facts("checks");
}

Test(facts, on_more_games) {
    check_facts("more");
}

Test(facts, on_boards_and_graphs) {
    check_facts("games");
}

Test(facts, every_help_example_gives_its_result) {
    cr_assert_gt(help_topic_count(), 0);
    for (size_t topic = 0; topic < help_topic_count(); topic++) {
        for (size_t index = 0; index < help_function_count(topic); index++) {
            const FunctionHelp *help = help_function(topic, index);
            cr_expect_eq(help_find(help->name), help, "%s is in two rows", help->name);
            EXPECT_CONTAINS(help->signature, help->name);
            EXPECT_CONTAINS(help->example, help->name);
            EXPECT_PRINTS({help->example, help->result});
        }
    }
    cr_expect_null(help_find("grundi"));
}

Test(facts, the_manual_lists_every_function) {
    Arena arena = {0};
    const char *manual = arena_printf(&arena, "%s%s%s", project_read(&arena, "docs/language.md"),
                                      project_read(&arena, "docs/games.md"),
                                      project_read(&arena, "docs/rulesets.md"));
    for (size_t topic = 0; topic < help_topic_count(); topic++) {
        for (size_t index = 0; index < help_function_count(topic); index++) {
            const char *name = help_function(topic, index)->name;
            cr_expect(strstr(manual, arena_printf(&arena, "`%s(", name)) ||
                          strstr(manual, arena_printf(&arena, "`%s[", name)) ||
                          strstr(manual, arena_printf(&arena, "`%s`", name)),
                      "%s is not in the manual", name);
        }
    }
    arena_finish(&arena);
}
