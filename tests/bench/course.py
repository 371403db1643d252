"""Sources for the benchmarks of books, and the time that `--watch` takes."""

import statistics
import subprocess
import time
from pathlib import Path

import documents
from measure import MOST_RUNS, Measurement


def write_book(folder: Path, chapters: int) -> str:
    """Each chapter has ten diagrams, fifty paragraphs, and a theorem that the next one cites."""
    book = folder / f"book-{chapters}"
    book.mkdir()
    (book / "_sprig.yml").write_text("title: A book\n")
    for number in range(1, chapters + 1):
        theorem = f"::: {{#thm-t{number}}}\nCompare @thm-t{max(1, number - 1)}.\n:::\n\n"
        body = (documents.diagrams(10) + documents.prose(50)).replace("fig-", f"fig-c{number}")
        (book / f"ch{number}.md").write_text(f"---\ntitle: Part {number}\n---\n\n{theorem}{body}")
    return book.name


def time_edits(sprig: str, book: Path) -> Measurement:
    """The median time from saving a chapter until its page shows the change."""
    source, page = book / "ch15.md", book.parent / "out/ch15.html"
    times = []
    command = [sprig, "build", book.name, "--watch"]
    with subprocess.Popen(command, cwd=book.parent, stdout=subprocess.PIPE, text=True) as watcher:
        assert watcher.stdout
        for edit in range(MOST_RUNS):
            next(line for line in watcher.stdout if line.startswith("watching"))
            time.sleep(0.3)
            started = time.perf_counter()
            source.write_text(f"{source.read_text()}\nEdit{edit}\n")
            while f"Edit{edit}" not in page.read_text("utf-8"):
                time.sleep(0.002)
            times.append(time.perf_counter() - started)
        status = Path(f"/proc/{watcher.pid}/status").read_text()
        watcher.terminate()
    return Measurement(statistics.median(times), int(status.split("VmHWM:")[1].split()[0]) * 1024 / 1e6, "")
