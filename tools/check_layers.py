"""Checks that includes run one way, and that only the scene layer knows the drawing libraries."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

CHAIN = ["base", "theory", "rules", "lang", "figures", "report", "cli"]
DRAWING_LIBRARY = re.compile(r"cairo|pango|fontconfig|png\.h")
INCLUDE = re.compile(r'\s*#\s*include\s*([<"])(.+?)[>"]')


def visible_layers(layer: str) -> set[str]:
    if layer == "scene":
        return {"base", "scene"}
    below = set(CHAIN[: CHAIN.index(layer) + 1])
    return below | {"scene"} if "figures" in below else below


def includes(file: Path) -> Iterator[tuple[int, bool, str]]:
    """Yields the line, whether the header is the project's, and its name."""
    for number, line in enumerate(file.read_text("utf-8").splitlines(), 1):
        if match := INCLUDE.match(line):
            yield number, match[1] == '"', match[2]


def draws(root: Path, is_ours: bool, header: str) -> bool:
    if not is_ours:
        return bool(DRAWING_LIBRARY.match(header))
    return header.startswith("scene/") and any(
        draws(root, inner_is_ours, inner) for _, inner_is_ours, inner in includes(root / header)
    )


def faults(root: Path) -> Iterator[str]:
    for file in sorted(root.rglob("*.[ch]")):
        layer = file.relative_to(root).parts[0]
        for line, is_ours, header in includes(file):
            if is_ours and (".." in header or header.split("/")[0] not in visible_layers(layer)):
                yield f"{file}:{line}: {layer} may not include {header}"
            elif layer != "scene" and draws(root, is_ours, header):
                yield f"{file}:{line}: only scene may include {header}"


if __name__ == "__main__":
    sys.exit("\n".join(faults(Path("src"))) or None)
