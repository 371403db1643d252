"""Times whole processes."""

import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

MOST_RUNS = 9
ENOUGH_SECONDS = 3.0


@dataclass(frozen=True)
class Measurement:
    seconds: float
    megabytes: float
    output: str


def run_once(command: Sequence[str], folder: Path) -> Measurement:
    # A child of this process would inherit its peak memory, so the small GNU time starts it.
    with tempfile.NamedTemporaryFile("r") as peak:
        started = time.perf_counter()
        done = subprocess.run(
            ["time", "-f", "%M", "-o", peak.name, *command],
            cwd=folder,
            capture_output=True,
            text=True,
            check=False,
        )
        seconds = time.perf_counter() - started
        if done.returncode:
            raise RuntimeError(f"{' '.join(command)} failed:\n{done.stderr}")
        return Measurement(seconds, int(peak.read()) * 1024 / 1e6, done.stdout.strip())


def measure(command: Sequence[str], folder: Path, reset: Callable[[], None]) -> Measurement:
    """The median time and greatest memory of up to nine runs, fewer when they are long."""
    runs: list[Measurement] = []
    while len(runs) < MOST_RUNS and sum(run.seconds for run in runs) < ENOUGH_SECONDS:
        reset()
        runs.append(run_once(command, folder))
    return Measurement(
        statistics.median(run.seconds for run in runs),
        max(run.megabytes for run in runs),
        runs[-1].output,
    )
