"""Writes the STIX faces with TrueType outlines, as C data for src/render/html/print_fonts.h.

Chromium prints a font that has CFF outlines as Type 3, which journals often refuse.
"""

import base64
import io
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from fontTools.fontBuilder import FontBuilder  # type: ignore[import]
from fontTools.pens.cu2quPen import Cu2QuPen  # type: ignore[import]
from fontTools.pens.ttGlyphPen import TTGlyphPen  # type: ignore[import]
from fontTools.ttLib import TTFont  # type: ignore[import]

MOST_ERROR = 0.5  # in thousandths of an em


def to_truetype(original: bytes) -> bytes:
    font = TTFont(io.BytesIO(original), recalcTimestamp=False)
    cubic = font.getGlyphSet()
    quadratic = {}
    for name in font.getGlyphOrder():
        pen = TTGlyphPen(None)
        cubic[name].draw(Cu2QuPen(pen, MOST_ERROR, reverse_direction=True))
        quadratic[name] = pen.glyph()
    del font["CFF "]
    font.sfntVersion = "\0\1\0\0"
    builder = FontBuilder(font=font)
    builder.isTTF = True
    builder.setupGlyf(quadratic)
    builder.setupMaxp()
    # TrueType places an outline by its left bearing, which CFF ignores.
    for name, glyph in quadratic.items():
        font["hmtx"][name] = (font["hmtx"][name][0], getattr(glyph, "xMin", 0))
    converted = io.BytesIO()
    font.save(converted)
    return converted.getvalue()


def encoded(face: Path) -> str:
    return base64.b64encode(to_truetype(face.read_bytes())).decode() if face.is_file() else ""


def main(output: Path, *faces: Path) -> None:
    with ProcessPoolExecutor() as pool:
        texts = list(pool.map(encoded, faces))
    lines = [
        '#include "render/html/print_fonts.h"',
        '#pragma GCC diagnostic ignored "-Woverlength-strings"',
        "const char *const print_fonts[] = {",
        *(f'"{text}",' for text in texts),
        "};\n",
    ]
    output.write_text("\n".join(lines))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
