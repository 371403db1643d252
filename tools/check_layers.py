"""Checks that includes run one way, and that each outside library stays in the folder it serves."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

# The layers that each one stands on. It may include those, and whatever they may.
BELOW: dict[str, list[str]] = {
    "base": [],
    "text": ["base"],
    "theory": ["text"],
    "rules": ["theory"],
    "lang": ["rules"],
    "scene": ["text"],
    "figures": ["lang", "scene"],
    "document": ["figures"],
    "render": ["document"],
    "project": ["render"],
    "cli": ["project"],
}
# A writer sees the finished tree, and neither how it was read nor the passes that filled it in.
HIDDEN = {"render": ("document/read/", "document/passes/")}
LIBRARY_HOMES = {
    r"cairo|pango|fontconfig|png\.h": "scene/",
    r"cmark": "document/read/",
    r"duktape": "document/passes/",
}
INCLUDE = re.compile(r'\s*#\s*include\s*([<"])(.+?)[>"]')


def visible_layers(layer: str) -> set[str]:
    return {layer}.union(*(visible_layers(below) for below in BELOW[layer]))


def includes(file: Path) -> Iterator[tuple[int, bool, str]]:
    """Yields the line, whether the header is the project's, and its name."""
    for number, line in enumerate(file.read_text("utf-8").splitlines(), 1):
        if match := INCLUDE.match(line):
            yield number, match[1] == '"', match[2]


def brings_library(root: Path, is_ours: bool, header: str, library: str) -> bool:
    if not is_ours:
        return bool(re.match(library, header))
    return header.startswith(LIBRARY_HOMES[library]) and any(
        brings_library(root, inner_is_ours, inner, library)
        for _, inner_is_ours, inner in includes(root / header)
    )


def may_include(path: str, header: str) -> bool:
    layer, header_layer = path.split("/")[0], header.split("/")[0]
    if header_layer == "render" and header.count("/") > 1:
        # A format's folder is private to it.
        return path.startswith(header.rpartition("/")[0] + "/")
    return (
        ".." not in header
        and header_layer in visible_layers(layer)
        and not header.startswith(HIDDEN.get(layer, ()))
    )


def faults(root: Path) -> Iterator[str]:
    for file in sorted(root.rglob("*.[ch]")):
        path = file.relative_to(root).as_posix()
        if path.split("/")[0] not in BELOW:
            yield f"{file}: this folder is not a layer"
            continue
        for line, is_ours, header in includes(file):
            if is_ours and not may_include(path, header):
                yield f"{file}:{line}: may not include {header}"
            for library, home in LIBRARY_HOMES.items():
                if not path.startswith(home) and brings_library(root, is_ours, header, library):
                    yield f"{file}:{line}: only {home} may include {header}"


if __name__ == "__main__":
    sys.exit("\n".join(faults(Path("src"))) or None)
