"""Checks that each language file translates exactly the sentences that the code uses."""

import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path

# Which argument of each call is the key; a counted sentence goes by its plural.
KEY_ARGUMENT = {"words_say": 1, "words_text": 1, "words_count": 3, "WORDS_LATER": 0}
TOKEN = re.compile(r'//.*|"(?:\\.|[^"\\])*"|\'(?:\\.|[^\'\\])*\'|\w+|\S')
PLACEHOLDER = re.compile(r"\{[1-9]\}")
ENTRY = re.compile(r'  (".*?"): (["\[].*)')


def literals_in_argument(tokens: list[str], opening: int, wanted: int) -> Iterator[str]:
    depth = argument = 0
    literal = ""
    for token in tokens[opening:]:
        if token[0] == '"' and argument == wanted:
            literal += json.loads(token)
            continue
        if literal:
            yield literal
            literal = ""
        depth += (token in ("(", "{")) - (token in (")", "}"))
        argument += depth == 1 and token == ","
        if depth == 0:
            return


def sentences_in_code(root: Path) -> set[str]:
    sentences: set[str] = set()
    for file in root.rglob("*.[ch]"):
        tokens = [token for token in TOKEN.findall(file.read_text("utf-8")) if token[:2] != "//"]
        for index, token in enumerate(tokens):
            if token in KEY_ARGUMENT:
                sentences.update(literals_in_argument(tokens, index + 1, KEY_ARGUMENT[token]))
    return sentences


def faults(file: Path, sentences: set[str]) -> Iterator[str]:
    text = file.read_text("utf-8")
    for section in ("thousands", "plurals", "sentences"):
        if f"\n{section}:" not in text:
            yield f"{file}: lacks '{section}'"
    missing = set(sentences)
    for number, line in enumerate(text.splitlines(), 1):
        if not (entry := ENTRY.fullmatch(line)):
            continue
        english, translated = json.loads(entry[1]), json.loads(entry[2])
        if english not in missing:
            yield f"{file}:{number}: unused or repeated: {entry[1]}"
        missing.discard(english)
        for form in translated if isinstance(translated, list) else [translated]:
            if set(PLACEHOLDER.findall(form)) != set(PLACEHOLDER.findall(english)):
                yield f"{file}:{number}: the placeholders differ from the English"
    for english in sorted(missing):
        yield f"{file}: lacks {json.dumps(english, ensure_ascii=False)}"


if __name__ == "__main__":
    used = sentences_in_code(Path("src"))
    files = sorted(Path("templates/lang").glob("*.yaml"))
    sys.exit("\n".join(fault for file in files for fault in faults(file, used)) or None)
