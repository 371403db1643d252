// The facts in charts, and the axes that they stand on.
#include "figures/fixture.h"
#include "figures/widgets/axis.h"

RUNNER_SUITE(chart);

Test(chart, temperatures_go_hottest_first_and_numbers_last) {
    const char *body = "{0|1} + {2|0}\n*\n{6|0}";
    const char *description = description_of("temperatures", body);
    const char *facts[] = {"has temperature 3.", "has temperature 1.", "has temperature 0.",
                           "is settled.",
                           "The total has mean 9/2, Left stop 13/2 and Right stop 5/2."};
    for (size_t i = 0; i < COUNT_OF(facts); i++) {
        cr_assert(strstr(description, facts[i]), "%s lacks %s", description, facts[i]);
        description = strstr(description, facts[i]);
    }
    description = description_of("temperatures", "order: written\n1 + {2|0} + {6|0}");
    cr_expect(strncmp(description, "1 is settled.", 13) == 0);
    cr_expect(strstr(description, "temperature 1.") < strstr(description, "temperature 3."));
}

Test(chart, a_loop_or_a_list_supplies_the_parts_of_a_sum) {
    const char *facts = "The total has mean 0, Left stop 2 and Right stop −2.";
    EXPECT_CONTAINS(description_of("temperatures", "for: k in 1..3\n+-k"), facts);
    EXPECT_CONTAINS(description_of("temperatures", "(+-k for k in 1..3)"), facts);
}

Test(chart, a_misere_game_has_no_temperature) {
    const char *kinds[] = {"temperatures", "thermograph", "play"};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        EXPECT_CONTAINS(errors_of(kinds[i], "misere(nim(2))"), "misère");
    }
}

// The walls of {{9|5}|{1|-1}} are 5 up to t = 2, then 7 - t; and 1 up to t = 1, then t.
Test(chart, a_thermograph_marks_stops_mean_temperature_and_corners) {
    Result result = runner_run(runner, "thermograph", "{{9|5}|{1|-1}}");
    EXPECT_CONTAINS(result.description, "Left stop 5, Right stop 1, mean 7/2 and temperature 7/2.");
    const char *text = runner_text(runner, &result);
    EXPECT_CONTAINS(text, "| 5 | Left stop | 1 | Right stop |");
    EXPECT_CONTAINS(text, "| 7/2 | temperature |");
    EXPECT_CONTAINS(text, "| 2 |");
}

static double x_of(const char *svg, const char *text) {
    const char *end = strstr(svg, text);
    cr_assert(end, "%s", text);
    while (strncmp(end, " x=\"", 4) != 0) {
        end--;
    }
    return strtod(end + 4, NULL);
}

Test(chart, values_grow_leftward) {
    Buffer svg = {0};
    scene_write_inline(runner_run(runner, "thermograph", "{6|0}").scene, &svg);
    cr_expect_lt(x_of(svg.data, ">Left stop<"), x_of(svg.data, ">Right stop<"));
    buffer_finish(&svg);
}

Test(chart, a_thermograph_names_the_options_only_on_request) {
    EXPECT_CONTAINS(text_of("thermograph", "options: yes\n{6|0}"), "options");
    EXPECT_LACKS(text_of("thermograph", "{6|0}"), "options");
}

Test(chart, play_shows_where_the_hottest_rule_loses) {
    Result result = runner_run(runner, "play", "{1|{0|-9}} + {{12|{7|-2}}|{5|-2}}");
    EXPECT_CONTAINS(result.description, "Best play: the score is 7 and the loss is 0. "
                                        "Hottest part: the score is 3 and the loss is 4. "
                                        "Sentestrat: the score is 7 and the loss is 0.");
    cr_expect_eq(count_of(runner_text(runner, &result), "a mistake"), 1);
}

Test(chart, play_measures_the_loss_even_without_best_play_beside_it) {
    const char *description =
        description_of("play", "rules: sentestrat hottest\n{1|{0|-9}}\n{{12|{7|-2}}|{5|-2}}");
    EXPECT_CONTAINS(description, "is 0. Hottest part: the score is 3 and the loss is 4.");
    EXPECT_LACKS(description, "Best play");
}

// In 0..29, five numbers are multiples of six and ten are prime to it.
Test(chart, zones_count_overlaps_and_holes) {
    const char *text =
        text_of("zones", "range: 0..29\n{2*n for n in 0..99}\n{3*n for n in -5..99}");
    EXPECT_CONTAINS(text, "| 5 overlaps |");
    EXPECT_CONTAINS(text, "| 10 holes |");
    EXPECT_CONTAINS(description_of("zones", "for: r in 0..2\n{3*n + r for n in -1..3}"),
                    "The sets tile −3 to 11, with no overlaps and no holes.");
}

// With a = 3 and b = 7 the gaps are 1, a + 1, b + 1 and a + b + 1.
Test(chart, zones_list_gaps) {
    EXPECT_CONTAINS(
        description_of("zones", "gaps: yes\n{additive_position(3, 4, n) for n in 0..12} \"W\""),
        "The set has 13 members from 0 to 45. Gaps in W: 1, 4, 8 and 11.");
    EXPECT_CONTAINS(errors_of("zones", "{1/2}"), "block.sprig:1:1");
}

Test(chart, a_plot_keeps_exact_data) {
    Result result = runner_run(runner, "plot", "for: n in 1..3\n1/n \"share\"\n2^(70*n) \"big\"");
    EXPECT_CONTAINS(result.csv, "n,share,big\n1,1,1180591620717411303424\n2,1/2,");
    EXPECT_CONTAINS(result.description, "share ranges from 1/3 to 1.");
}

Test(chart, a_plot_has_round_ticks) {
    EXPECT_CONTAINS(text_of("plot", "for: n in 0..97\nn/100"),
                    "| 0 | 0.2 | 0.4 | 0.6 | 0.8 | 1 | 0 | 10 | 20 |");
    EXPECT_CONTAINS(text_of("plot", "for: n in 1..3\nn - 2"), "| −1 | 0 | 1 | 1 | 2 | 3 |");
}

Test(chart, a_plot_refuses_what_it_cannot_place) {
    EXPECT_CONTAINS(errors_of("plot", "1"), "needs a 'for' with one name");
    EXPECT_CONTAINS(errors_of("plot", "for: n in 1..2\n*n"), "block.sprig:2:1");
    EXPECT_CONTAINS(errors_of("plot", "for: n in 1..2\n10^400"), "too large to plot");
    EXPECT_CONTAINS(errors_of("plot", "for: n in 10^18..10^18 + 5\n1"), "too close together");
}

Test(chart, spread_spots_keep_their_order_and_distance) {
    Random random = {7};
    for (int round = 0; round < 300; round++) {
        LabelSpot spots[8];
        size_t count = (size_t)random_between(&random, 1, COUNT_OF(spots));
        double centre = 0;
        double needed = -5;
        for (size_t i = 0; i < count; i++) {
            centre += (double)random_between(&random, 0, 40);
            spots[i] = (LabelSpot){centre, (double)random_between(&random, 1, 70)};
            needed += spots[i].width + 5;
        }
        bool fits = spots_spread(&runner->arena, spots, count, 5, 0, 300);
        cr_assert_eq(fits, needed <= 300);
        double edge = -5;
        for (size_t i = 0; fits && i < count; i++) {
            cr_assert_geq(spots[i].centre - spots[i].width / 2, edge + 5 - 1e-9);
            edge = spots[i].centre + spots[i].width / 2;
        }
        cr_assert_leq(edge, 300 + 1e-9);
    }
    LabelSpot roomy[] = {{20, 10}, {100, 10}};
    cr_assert(spots_spread(&runner->arena, roomy, 2, 5, 0, 300));
    cr_expect(roomy[0].centre == 20 && roomy[1].centre == 100);
}
