// Notes written for other tools: they come out as meant, or there is a warning at the line.
#include "support/built_report.h"

TestSuite(dialects, .fini = reports_finish);

static Built build_quietly(const char *text) {
    const Built built = build_text(text);
    cr_expect(built.succeeded && !built.errors[0], "%s\n%s", text, built.errors);
    return built;
}

Test(dialects, every_spelling_of_a_box_gives_the_same_one) {
    static const char *const spellings[] = {
        "> [!NOTE]\n> One\ntwo.\n>\n> - item\n\nAfter.\n",
        "::: {.callout-note}\nOne\ntwo.\n\n- item\n:::\n\nAfter.\n",
        ":::{note}\nOne\ntwo.\n\n- item\n:::\n\nAfter.\n",
        "```{note}\nOne\ntwo.\n\n- item\n```\n\nAfter.\n",
        "!!! note\n    One\n    two.\n\n    - item\n\nAfter.\n",
        "???+ note\n\n\tOne\n\ttwo.\n\n\t- item\nAfter.\n",
    };
    for (size_t i = 0; i + 1 < COUNT_OF(spellings); i++) {
        const Built built = build_quietly(spellings[i]);
        cr_expect_str_eq(
            built.body, "<div class=\"environment box\">\n<p class=\"alone\"><span class=\"label\">"
                        "Note</span></p>\n<p>One\ntwo.</p>\n<ul>\n<li>item</li>\n</ul>\n</"
                        "div>\n<p>After.</p>\n");
        cr_expect_str_eq(built.markdown, "> [!NOTE]\n> One\n> two.\n>\n> - item\n\nAfter.\n");
    }
    EXPECT_CONTAINS(build_quietly(spellings[COUNT_OF(spellings) - 1]).body,
                    "<p>One\ntwo.</p>\n<ul>");
}

Test(dialects, boxes_take_titles_and_nest) {
    static const char *const spellings[] = {"> [!tip]- On $x$\n> a\n",
                                            "::: {.callout-tip title=\"On $x$\"}\na\n:::\n",
                                            "::: callout-tip\n## On $x$\na\n:::\n",
                                            "!!! tip \"On $x$\"\n    a\n",
                                            "```{admonition} On $x$\n:class: tip\na\n```\n",
                                            "::: tip On $x$\na\n:::\n"};
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        EXPECT_CONTAINS(build_quietly(spellings[i]).body,
                        "label\">On <span class=\"math\">x</span></span></p>\n<p>a</p>");
    }
    const Built built =
        build_quietly("1. Item\n\n   !!! warning\n       > [!TIP]\n       > `{sprig} 1 + 1`\n");
    EXPECT_CONTAINS(built.body, "</div>\n</div>\n</li>");
    EXPECT_CONTAINS(built.markdown,
                    "   > <b>Warning</b>\n   >\n   > > <b>Tip</b>\n   > >\n   > > 2\n");
}

Test(dialects, a_box_that_names_an_environment_is_one) {
    static const char *const spellings[] = {
        "!!! lemma \"Copying\"\n    Text.\n",
        "```{prf:lemma} Copying\n:label: copy\n\nText.\n```\n",
        ":::{prf:lemma} Copying\nText.\n:::\n",
        "> [!lemma] Copying\n> Text.\n",
        "::: {#lem-a}\n## Copying\n\nText.\n:::\n",
        "\\begin{lemma}[Copying]\\label{lem:a}\n    Text.\n\\end{lemma}\n"};
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        EXPECT_CONTAINS(build_quietly(spellings[i]).body,
                        "Lemma 1 <span class=\"name\">(Copying)</span>.</span> Text.</p>");
    }
}

Test(dialects, a_foreign_solution_is_a_solution) {
    static const char *const spellings[] = {
        "<div class=\"solution\">\n\nSECRET\n\n</div>\n",
        "<div>\n  <DIV id=a class='b solution'>\n    <div>x</div>\n  SECRET\n  </div>\n</div>\n",
        "See <span class=answer>SECRET</span> here.\n",
        "\\begin{solution}\nSECRET\n\\end{solution}\n",
        "Why? \\begin{solution}[2cm] SECRET \\end{solution}\n",
        "```{solution} exr-a\nSECRET\n```\n",
        "```{solution-start} a\n```\n\nSECRET\n\n```{solution-end}\n```\n",
        "> [!solution]- Answer\n> a\nSECRET\n",
        "- > [!answer]\n  > SECRET\n",
        "??? solution\n\n    a\n\n    SECRET\n",
        "??? success \"Solution to Exercise 2\"\n    SECRET\n",
        "::: {.callout-tip collapse=\"true\"}\n## Solution\nSECRET\n:::\n",
        "::: {.callout-note title=\"Show the answer\"}\nSECRET\n:::\n",
        "::: {#sol-a}\nSECRET\n:::\n",
        "??? \"Solution\"\n    SECRET\n",
        "??? note 'Solution'\n    SECRET\n",
        "??? tip\"**Solution**\"\n    SECRET\n",
        "```{admonition} Click here\n:class: solution, dropdown\nSECRET\n```\n",
        "```{admonition} Click here\n---\nclass: solution\n---\nSECRET\n```\n",
        "```{toggle} Show solution (click)\nSECRET\n```\n",
        "::: {.callout-note}\n## **Solution** {-}\nSECRET\n:::\n",
        "> [!tip] Click to see the solution to Exercise 1\n> SECRET\n",
        "> [!solution|wide]\n> SECRET\n",
        "## Q <span class=\"answer\">SECRET</span>\n",
        "a | b\n-|-\n<span class=\"answer\">SECRET</span> | 2\n",
        "<div class=\"exercise-solution\">\n\n`</div>` SECRET\n\n</div>\n",
        "<p id=a\n class=\"solution\">SECRET</p>\n",
    };
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        const char *text = formatted("Before.\n\n%s\nAfter.\n", spellings[i]);
        const Built built = build_text(text);
        cr_assert(built.succeeded, "%s\n%s", text, built.errors);
        EXPECT_CONTAINS(built.errors, "warning: this is treated as a solution");
        EXPECT_LACKS(built_everything(&built), "SECRET");
        EXPECT_CONTAINS(built.body, "<p>After.</p>");
        EXPECT_CONTAINS(build_solutions(text).body, "SECRET");
    }
    EXPECT_ERROR("<div class=\"solution\">\nSECRET\n",
                 "a.md:1:1: error: this solution is never closed");
    EXPECT_ERROR("::: answers\nSECRET\n:::\n", "unknown environment 'answers'");
    EXPECT_ERROR("::: {.box .soluton}\nSECRET\n:::\n", "a.md:1:");
    EXPECT_ERROR("::: {.content-hidden}\nSECRET\n:::\n", "unknown environment");
}

Test(dialects, a_forgotten_fence_cannot_print_a_solution) {
    EXPECT_ERROR("```python\nx\n\n::: solution\nSECRET\n:::\n\n```sprig young\n[1]\n```\n",
                 "a.md:1:1: error: this code fence is not closed");
    EXPECT_ERROR("```\nx\n\n```{solution}\nSECRET\n```\n", "this code fence is not closed");
    build_quietly("````\n::: solution\n```sprig young\n[1]\n```\n:::\n````\n");
}

Test(dialects, comments_in_exercises_and_unused_macros_are_for_the_key) {
    const char *text =
        "---\nmacros:\n  '\\ans': SECRET\n  '\\p': open\n---\n<!-- kept -->\n\n::: exercise\n$\\p$ "
        "<!-- SECRET -->\n"
        "<!-- more\nSECRET -->\n\n::: solution\n$\\ans$\n:::\n:::\n\n<!-- Answer: SECRET -->\n";
    const Built built = build_quietly(text);
    EXPECT_LACKS(built_everything(&built), "SECRET");
    EXPECT_CONTAINS(built.markdown, "'\\p': open\n---\n<!-- kept -->");
    EXPECT_CONTAINS(build_solutions(text).markdown, "<!-- SECRET -->");
}

Test(dialects, what_is_not_understood_is_text_with_a_warning) {
    static const char *const pieces[] = {"[[Some page]]",    "{% include a.html %}",
                                         "{{< video x >}}",  "{{#include a.md}}",
                                         "{{ site.title }}", "{ref}`x`",
                                         "\\textbf{x}",      "[x]{.big}",
                                         "a^[an aside]",     "$ a*b $",
                                         "[@key]",           "@cor-none",
                                         "\\ref{none}",      "a <title> b",
                                         "a <script> b"};
    for (size_t i = 0; i < COUNT_OF(pieces); i++) {
        const Built built = build_text(formatted("Text.\n\nSee %s here.\n", pieces[i]));
        cr_expect(built.succeeded && strstr(built.errors, "a.md:3:") &&
                      strstr(built.errors, "warning"),
                  "%s: %s", pieces[i], built.errors);
        EXPECT_CONTAINS(built.markdown, pieces[i]);
        EXPECT_LACKS(built.body, "<title>");
    }
    const Built division = build_text("::: theorm\nText.\n:::\n\n```{python}\n1\n```\n");
    EXPECT_CONTAINS(division.errors, "a.md:1:5: warning: unknown environment 'theorm'");
    EXPECT_CONTAINS(division.errors, "a.md:5:4: warning: sprig shows this as code");
    EXPECT_CONTAINS(division.body, "<p>Text.</p>");
    build_quietly("[[1,2],[3]] {{0|1}|2} a: b {1, 2} !!! Really <svg><title>t</title></svg>\n\n!!! "
                  "Very important\n\n"
                  "<script>a</script>\n\n<iframe src=\"x\">\n\n</iframe>\n");
}

Test(dialects, an_include_is_that_file_with_its_own_lines) {
    scratch_write(report_scratch(), "docs/parts/one.md",
                  "::: {#thm-a}\nOne\n:::\n{{< include two.md >}}\n");
    scratch_write(report_scratch(), "docs/parts/two.md", "Two `{sprig} n`");
    const Built built = build_quietly("```sprig let\nlet n = 7\n```\n\n- {{< include parts/one.md "
                                      ">}}\n\n@thm-a\n\n```\n{{< include x >}}\n```\n");
    EXPECT_CONTAINS(built.markdown, "  Two 7\n");
    EXPECT_CONTAINS(built.body, ">Theorem 1</a>");
    cr_expect_eq(built.report.inputs.count, 3);
    EXPECT_ERROR("\n> {{< include parts/one.md >}}\n\n`{sprig} m`\n", "parts/two.md:1:14: error:");
    EXPECT_ERROR("\n> {{< include parts/one.md >}}\n\n`{sprig} m`\n", "a.md:4:10: error:");
    scratch_write(report_scratch(), "docs/loop.md", "\n{{< include a.md >}}\n");
    EXPECT_ERROR("{{< include loop.md >}}\n", "loop.md:2:13: error: 'a.md' would include itself");
    scratch_write(report_scratch(), "outside.md", "x\n");
    EXPECT_CONTAINS(build_safely("{{< include ../outside.md >}}\n").errors, "--safe does not read");
}

Test(dialects, lettered_lists) {
    const Built built = build_quietly(
        "Do this.\n(a) One\nlazy.\n(b) Two\n    (i) x\n    (ii) y\n\na. Three\n\nb. Four\n");
    cr_expect_str_eq(built.body,
                     "<p>Do this.</p>\n<ol type=\"a\">\n<li>One\nlazy.</li>\n<li>Two\n<ol "
                     "type=\"i\">\n<li>x</li>\n"
                     "<li>y</li>\n</ol>\n</li>\n</ol>\n<ol "
                     "type=\"a\">\n<li>\n<p>Three</p>\n</li>\n<li>\n<p>Four</p>\n</li>\n</ol>\n");
    EXPECT_CONTAINS(built.markdown, " (b) Two\n");
    EXPECT_CONTAINS(build_quietly("(a)\u00A0x\n(b)\u00A0y\n").body, "<li>y</li>");
    EXPECT_CONTAINS(reference_html(built.markdown), "<li>(ii) y</li>");
    EXPECT_LACKS(
        build_quietly("(a) Alone.\n\nText.\n\n(b) Later.\n\nA. Lecturer\nB. Author\n").body, "<ol");
}

Test(dialects, what_may_be_a_solution_and_stays_gets_a_warning) {
    static const char *const spellings[] = {
        "<details><summary>Solution</summary>\n\nx\n\n</details>\n",
        "```solution\nx\n```\n",
        "```{.python .solution}\nx\n```\n",
        "::: {.proof name=\"Solution\"}\nx\n:::\n",
        "/// details | Solution\nx\n///\n",
        "x\n{: .solution}\n",
        "<solution>\nx\n</solution>\n",
        "<p class=\"answer\">x\n",
        "::: panel-tabset\n## Solution\nx\n:::\n",
        "::: exercise\nq\n\n**Solution.** x\n:::\n",
        "````{tab-set}\n```{solution}\nx\n```\n````\n",
        "> [!NOTE] Solution concepts\n> x\n",
        "<div id=a\n class=\"solution\">\n\nx\n\n</div>\n",
        "Use \\begin{solution} there.\n"};
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        const Built built = build_text(spellings[i]);
        cr_expect(built.succeeded && strstr(built.errors, "students will see it"), "%s%s",
                  spellings[i], built.errors);
    }
    build_quietly("> [!NOTE] Answer all questions\n> x\n\n> [!resolution] a \"b\" “c”\n> "
                  "x\n\n<input class=\"answer\">\n\n## Solutions\n\n"
                  "::: {.theorem name=\"Solution of Nim\"}\nThe `<solution>` is 100%% "
                  "sure.\n:::\n\n::: solution\n**Solution.** x\n:::\n");
    EXPECT_ERROR("```\nx\n\n::: solution\nSECRET\n:::\n\n```\ny\n```\n",
                 "a.md:1:1: error: this code fence is not closed");
    EXPECT_ERROR("```\nx\n\n::: callout-tip\n## Solution\nSECRET\n:::\n\n```c\ny\n```\n",
                 "this code fence is not closed");
    const Built comments =
        build_quietly("!!! question\n    q <!-- SECRET -->\n\n    [//]: # (SECRET)\n");
    EXPECT_LACKS(built_everything(&comments), "SECRET");
}

Test(dialects, a_box_that_cannot_be_closed_stays_a_quote) {
    const char *text = "> [!NOTE]\n> ```\n> x\n\nnext\n";
    const Built built = build_text(text);
    EXPECT_CONTAINS(built.errors,
                    "a.md:1:3: warning: a code fence or raw HTML in this box is never closed");
    cr_expect_str_eq(built.body, reference_html(text));
}

Test(dialects, mysts_options_and_references) {
    const Built built = build_quietly(
        "```{prf:lemma}\n:nonumber:\na\n```\n\n\\begin{lemma*}[A [b] c]\nb\n\\end{lemma*}\n\n"
        "```{exercise}\n---\nlabel: my-one\n---\nc\n```\n\n```{math}\n:nowrap:\n:label: "
        "e\nx\n```\n\n"
        "$$y$$ (eq-y)\n\n```{math} z\n```\n\n[](#my-one), @my-one, @nobody, @eq-y\n");
    EXPECT_CONTAINS(built.markdown, "**Lemma.**");
    EXPECT_CONTAINS(built.markdown, "**Lemma** (A \\[b\\] c).");
    EXPECT_CONTAINS(built.body, "math display\">z<");
    EXPECT_CONTAINS(built.markdown,
                    "[Exercise 1](#my-one), [Exercise 1](#my-one), @nobody, [Equation 2](#eq-y)");
    EXPECT_LACKS(build_quietly("\\newcommand{\\a}{b}\n\n$$\\def\\c{d}$$\n").markdown, "`");
}
