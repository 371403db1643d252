"""Prints the draws of versions 1 to COUNT, worked out from docs/exams.md alone."""

import hashlib
import sys

seed, name, items, count = sys.argv[1], sys.argv[2], int(sys.argv[3]), int(sys.argv[4])
for version in range(count):
    order = list(range(1, items + 1))
    for step in range(items):
        text = f"{seed} {name} 0 {version // items} {step}"
        other = step + int(hashlib.sha256(text.encode()).hexdigest()[:15], 16) % (items - step)
        order[step], order[other] = order[other], order[step]
    print(order[version % items])
