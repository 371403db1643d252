"""Writes every file under a folder as C data, for src/base/resource.h."""

import sys
from pathlib import Path


def c_source(folder: Path, files: list[Path]) -> str:
    lines = ['#include "base/resource.h"']
    rows = []
    for index, file in enumerate(files):
        data = file.read_bytes()
        lines.append(f"static const unsigned char file{index}[] = {{")
        lines.append("".join(f"{byte}," for byte in data) + "0};")
        name = file.relative_to(folder).as_posix()
        rows.append(f'{{"{name}", (const char *)file{index}, {len(data)}}},')
    lines += ["const Resource resources[] = {", *rows, "};"]
    lines.append(f"const size_t resource_count = {len(files)};\n")
    return "\n".join(lines)


def main(folder: Path, output: Path, depfile: Path) -> None:
    entries = sorted(folder.rglob("*"))
    output.write_text(c_source(folder, [entry for entry in entries if entry.is_file()]))
    # Folders are listed too, so that adding a file is noticed.
    names = (str(entry).replace(" ", "\\ ") for entry in [folder, *entries])
    depfile.write_text(f"{output}: {' '.join(names)}\n")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
