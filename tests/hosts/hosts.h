// What the tests that run other programs share.
#pragma once

#include "support/cli_harness.h"

#define HOST_SUITE(name)                                                                           \
    TestSuite(name, .init = harness_init, .fini = harness_finish, .timeout = 400)

// Shell functions. `tex ENGINE FILE` fails on any error or missing character, and `words FILE`
// gives the text of a PDF on one line.
#define TEX_TOOLS                                                                                  \
    "tex() { $1 -interaction=nonstopmode -halt-on-error \"$2\" >tex.log ||"                        \
    " { tail -30 tex.log >&2; false; }; ! grep 'Missing character' \"${2%%.*}.log\" >&2; }\n"      \
    "words() { pdftotext -raw \"$1\" - | tr -s '\\n\\f ' ' '; }\n"

#define SPECIALS "a%b&c_d#e\\f{g}h~i^j"

// A handout with an answer in every place where one can hide.
#define HANDOUT                                                                                    \
    "::: exercise\nChoose. <!-- SECRET -->\n\n- [x] one\n- [ ] two\n\n"                            \
    "```sprig table\nfor: n in 1..2\ngiven: 1\n(n * 4321) \"x\"\n```\n\n"                          \
    "::: {.solution space=2cm}\nSECRET[^s] $\\text{SECRET}$\n\n"                                   \
    "```sprig young\n[2,1] \"SECRET\"\n```\n:::\n:::\n\n[^s]: SECRET\n"
