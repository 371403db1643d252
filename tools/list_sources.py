"""Prints the files below a folder that match a pattern, for Meson, which has no wildcards."""

import sys
from pathlib import Path

if __name__ == "__main__":
    folder, pattern = Path(sys.argv[1]), sys.argv[2]
    for file in sorted(folder.glob(pattern)):
        print(file.relative_to(folder))
