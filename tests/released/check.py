"""Checks that a sprig binary keeps the promises of every release: check.py PATH/TO/sprig

A release's folder holds transcripts.txt, files/ and cases.toml. Each table in cases.toml is a list
of steps, which run in order in a fresh copy of files/. A step has these keys:

    run      a shell command, in which `sprig` is the binary under test
    status   its exit status; 0 by default
    prints   words on its standard output
    json     for each line of its standard output, fields with their values; `true` is any string
    exists   paths that exist afterwards
    absent   paths that do not
    says     for a file or a pattern such as "a.{html,md}", words that a reader sees in it
    lacks    for a file or a folder, words that are nowhere in it, even in markup or a file's name
"""

import html
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

TIMEOUT_SECONDS = 120
SANITIZER_REPORT = re.compile(r"ERROR: \w+Sanitizer|: runtime error: ")


@dataclass
class Step:
    run: str
    status: int = 0
    transcript: str | None = None  # standard output and then standard error, exactly
    prints: list[str] = field(default_factory=list)
    json: list[dict[str, str | bool]] | None = None
    exists: list[str] = field(default_factory=list)
    absent: list[str] = field(default_factory=list)
    says: dict[str, list[str]] = field(default_factory=dict)
    lacks: dict[str, list[str]] = field(default_factory=dict)


@dataclass
class Case:
    name: str
    files: Path | None
    steps: list[Step]


def read_cases(release: Path) -> Iterator[Case]:
    tables = tomllib.loads((release / "cases.toml").read_text("utf-8"))
    for name, steps in tables.items():
        yield Case(f"{release.name} {name}", release / "files", [Step(**step) for step in steps])
    transcripts = (release / "transcripts.txt").read_text("utf-8")
    for transcript in re.split(r"^\$ ", transcripts, flags=re.MULTILINE)[1:]:
        command, _, printed = transcript.partition("\n")
        status = 1 if "error" in printed.splitlines() else 0
        yield Case(f"{release.name} transcript", None, [Step(command, status, printed)])


def expand(pattern: str) -> list[str]:
    """Expands braces as a shell does."""
    match = re.search(r"\{([^{}]*)\}", pattern)
    if not match:
        return [pattern]
    before, after = pattern[: match.start()], pattern[match.end() :]
    return [path for choice in match[1].split(",") for path in expand(before + choice + after)]


def visible_text(path: Path) -> str:
    """The words of a page or of Markdown, without tags, link targets, emphasis or white space."""
    text = path.read_bytes().decode("utf-8", "replace")
    text = re.sub(r"<(script|style)\b.*?</\1>|</?[A-Za-z][^<>]*>", "", text, flags=re.DOTALL)
    return squeeze(html.unescape(re.sub(r"\]\([^()]*\)", "", text)))


def squeeze(text: str) -> str:
    return re.sub(r"[\s\u200b\u2060*$\[\]]", "", text)


def json_faults(expected: list[dict[str, str | bool]], output: str) -> Iterator[str]:
    lines = output.splitlines()
    if len(lines) != len(expected):
        yield f"prints {len(lines)} lines, not {len(expected)}"
    for line, fields in zip(lines, expected):
        try:
            found = json.loads(line)
        except ValueError:
            found = None
        if not isinstance(found, dict):
            yield f"not a JSON object: {line}"
            continue
        for key, value in fields.items():
            if not isinstance(found.get(key), str) or value not in (True, found[key]):
                yield f"wrong or missing {key!r} in {line}"


def file_faults(step: Step, folder: Path) -> Iterator[str]:
    for pattern in [*step.exists, *step.says, *step.lacks]:
        yield from (f"{name} is missing" for name in expand(pattern) if not (folder / name).exists())
    for pattern in step.absent:
        yield from (f"{name} exists" for name in expand(pattern) if (folder / name).exists())
    for pattern, words in step.says.items():
        for name in expand(pattern):
            if (folder / name).exists():
                text = visible_text(folder / name)
                yield from (f"{name} does not say {w!r}" for w in words if squeeze(w) not in text)
    for pattern, words in step.lacks.items():
        for root in (folder / name for name in expand(pattern)):
            for path in filter(Path.is_file, [root, *root.rglob("*")]):
                name = str(path.relative_to(folder))
                content, text = path.read_bytes(), visible_text(path)
                for word in words:
                    if word in name or word.encode() in content or squeeze(word) in text:
                        yield f"{name} holds {word!r}"


def step_faults(step: Step, folder: Path, environment: dict[str, str]) -> Iterator[str]:
    try:
        run = subprocess.run(
            step.run,
            shell=True,
            cwd=folder,
            env=environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=TIMEOUT_SECONDS,
        )
    except subprocess.TimeoutExpired:
        yield f"still running after {TIMEOUT_SECONDS} s"
        return
    if run.returncode != step.status or SANITIZER_REPORT.search(run.stderr):
        yield f"status {run.returncode}, expected {step.status}\n{run.stderr}"
        return
    if step.transcript not in (None, run.stdout + run.stderr):
        yield f"prints\n{run.stdout}{run.stderr}instead of\n{step.transcript}"
    yield from (f"does not print {word!r}" for word in step.prints if word not in run.stdout)
    if step.json is not None:
        yield from json_faults(step.json, run.stdout)
    yield from file_faults(step, folder)


def run_case(case: Case, environment: dict[str, str]) -> list[list[str]]:
    """The faults of each step."""
    with tempfile.TemporaryDirectory(prefix="sprig-released-") as folder:
        if case.files:
            shutil.copytree(case.files, folder, dirs_exist_ok=True)
        return [list(step_faults(step, Path(folder), environment)) for step in case.steps]


def main() -> int:
    if len(sys.argv) != 2 or not Path(sys.argv[1]).is_file():
        print("usage: check.py PATH/TO/sprig", file=sys.stderr)
        return 2
    releases = sorted(path.parent for path in Path(__file__).parent.glob("*/cases.toml"))
    cases = [case for release in releases for case in read_cases(release)]
    passed = failed = 0
    with tempfile.TemporaryDirectory() as programs, ThreadPoolExecutor(os.cpu_count()) as pool:
        Path(programs, "sprig").symlink_to(Path(sys.argv[1]).resolve())
        environment = {**os.environ, "PATH": programs + os.pathsep + os.environ["PATH"]}
        environment.pop("GITHUB_ACTIONS", None)
        for case, results in zip(cases, pool.map(lambda c: run_case(c, environment), cases)):
            for step, faults in zip(case.steps, results):
                if faults:
                    failed += 1
                    print(f"FAIL {case.name}: {step.run}", *faults, sep="\n    ")
                else:
                    passed += 1
    print(f"{passed} passed, {failed} failed")
    return 0 if passed and not failed else 1


if __name__ == "__main__":
    sys.exit(main())
