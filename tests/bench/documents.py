"""Inputs for the benchmarks."""

import random
import re

CRIM_RULESET = (
    "ruleset mine(p) = union({remove_row(p, i) for i in 1..rows(p)},"
    " {remove_column(p, j) for j in 1..columns(p)})"
)

TIKZ_DIAGRAM = r"""\documentclass{article}
\usepackage{tikz}
\pagestyle{empty}
\begin{document}
\begin{tikzpicture}[scale=0.5]
\foreach \length [count=\row] in {5,4,4,1,1,1} \draw (0,-\row) grid (\length,1-\row);
\node at (2.5,-7) {$[5,4^2,1^3]$};
\end{tikzpicture}
\end{document}
"""


def diagrams(count: int) -> str:
    chance = random.Random(count)
    blocks = []
    for index in range(count):
        parts = [chance.randint(1, 8) for _ in range(chance.randint(2, 7))]
        blocks.append(f"```sprig young\nid: fig-d{index}\ncaption: A diagram.\n{parts}\n```\n\n")
    return "".join(blocks)


def prose(paragraphs: int) -> str:
    return "".join(
        f"A *paragraph* with $x_{{{index}}}$ in it, and the sum `{{sprig}} {index} + ^ + *`,\n"
        "which goes on for a second line so as to be about as long as a real one.\n\n"
        for index in range(paragraphs)
    )


def claim(cases: int) -> str:
    statement = "outcome(subtraction({1,2,3}, n)) == P iff n % 4 == 0"
    return f"```sprig claim\nfor: n in 1..{cases}\n{statement}\n```\n"


def without_blocks(document: str) -> str:
    return re.sub(r"(?ms)^```sprig.*?^```\n", "", document)


def formulas(count: int) -> str:
    return "".join(
        f"$g({n}) = \\operatorname{{mex}}\\{{g({n} - s) : s \\in S_{{{n}}}\\}}$\n\n" for n in range(count)
    )


def macros(count: int) -> str:
    names = ["\\m" + "".join(chr(ord("a") + int(digit)) for digit in str(n)) for n in range(count)]
    definitions = "".join(f"  '{name}': 'x_{{{n}}}'\n" for n, name in enumerate(names))
    return f"---\nmacros:\n{definitions}---\n" + "".join(f"${name}$\n\n" for name in names)


def paper(requests: int) -> str:
    """A quarter of the requests are figures."""
    body = "".join(
        f"\\begin{{sprigblock}}{{young}}\n[{n % 9 + 2},2,1^{n // 9 + 1}]\n\\end{{sprigblock}}\n"
        if n % 4 == 0
        else f"It is $\\sprig{{grundy(crim[{n % 9 + 2},2,1^{n // 9 + 1}])}}$.\n"
        for n in range(requests)
    )
    return f"\\documentclass{{article}}\\usepackage{{sprig}}\\begin{{document}}\n{body}\\end{{document}}\n"


CUTCAKE = (
    "ruleset cake(r, c) = left {split((r, k), (r, c-k)) for k in 1..c-1}"
    " right {split((k, c), (r-k, c)) for k in 1..r-1}"
)
CLOBBER = [
    'let hits(b, us, them) = {put(b, s, ".", t, us)'
    " for s in squares(b, us), t in neighbours(b, s) if piece(b, t) == them}",
    'ruleset own(b) = left hits(b, "L", "R") right hits(b, "R", "L")',
]
