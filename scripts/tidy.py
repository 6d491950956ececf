#!/usr/bin/env python3
"""Runs clang-tidy on each file that a build has compiled since the file last passed.

Most of a file's time goes on library headers, so files with the same flags are joined into batches
that read those once. A batch that fails is halved, so only a single file's findings are ever reported.
"""

import argparse
import json
import re
import shlex
import subprocess
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

CONFIG = Path(__file__).resolve().parent.parent / ".clang-tidy"
MOST_IN_A_BATCH = 16

# Only their own compiler can read the precompiled headers.
UNWANTED_FLAGS = re.compile(r" -Xclang -include\S* -Xclang (\"[^\"]*\"|\S+)")

# Namespaces are not indented, so what they declare starts in the first column.
DECLARATION = re.compile(
    r"^(?:(?:struct|class|enum class) (\w+)\b(?!::)|(?!namespace)\w[^({=;\n]*?(?<![\w:])(\w+) ?[({=;[])",
    re.MULTILINE,
)

# It could change what a later file means.
DIRECTIVE = re.compile(r"^#(define|undef|pragma)", re.MULTILINE)


@dataclass
class Source:
    path: Path
    text: str
    flags: tuple[str, ...]
    names: set[str]
    stamp: Path


Batch = list[Source]


def stale_sources(build: Path, folders: list[Path]) -> list[Source]:
    sources = []
    for entry in json.loads((build / "compile_commands.json").read_text()):
        path = Path(entry["file"])
        _, *flags, _, output, _, _ = shlex.split(UNWANTED_FLAGS.sub("", entry["command"]))
        stamp = build / f"{output}.tidy"
        if path.is_relative_to(build) or not any(path.is_relative_to(folder) for folder in folders):
            continue
        times = [file.stat().st_mtime if file.exists() else None for file in (stamp, build / output, CONFIG)]
        passed, compiled, configured = times
        if not (passed and compiled and configured and passed > max(compiled, configured)):
            text = path.read_text()
            names = {kind or other for kind, other in DECLARATION.findall(text)}
            sources.append(Source(path, text, tuple(flags), names, stamp))
    return sources


def can_join(source: Source, batch: Batch) -> bool:
    return (
        len(batch) < MOST_IN_A_BATCH
        and not any(DIRECTIVE.search(one.text) for one in (source, batch[0]))
        and all(source.names.isdisjoint(other.names) for other in batch)
    )


def batches_of(sources: list[Source]) -> list[Batch]:
    by_flags: dict[tuple[str, ...], list[Batch]] = defaultdict(list)
    for source in sources:
        batches = by_flags[source.flags]
        if batch := next((batch for batch in batches if can_join(source, batch)), None):
            batch.append(source)
        else:
            batches.append([source])
    return sorted((batch for batches in by_flags.values() for batch in batches), key=len, reverse=True)


def tidy(file: Path, flags: tuple[str, ...]) -> subprocess.CompletedProcess[str]:
    command = ["clang-tidy-22", "--quiet", f"--config-file={CONFIG}", str(file), "--", *flags]
    return subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


def tidy_together(batch: Batch) -> subprocess.CompletedProcess[str]:
    if len(batch) == 1:
        return tidy(batch[0].path, batch[0].flags)
    with tempfile.TemporaryDirectory() as folder:
        joined = Path(folder, "batch.cpp")
        joined.write_text("".join(source.text for source in batch))
        return tidy(joined, (*batch[0].flags, "-Wno-shadow"))


def passes(batch: Batch) -> bool:
    result = tidy_together(batch)
    if result.returncode == 0:
        for source in batch:
            source.stamp.parent.mkdir(parents=True, exist_ok=True)
            source.stamp.touch()
        return True
    if len(batch) == 1:
        print(result.stdout, flush=True)
        return False
    half = len(batch) // 2
    return all([passes(batch[:half]), passes(batch[half:])])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("folders", type=Path, nargs="*", default=[CONFIG.parent], help="only these")
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args()
    sources = stale_sources(arguments.build.resolve(), [folder.resolve() for folder in arguments.folders])
    with ThreadPoolExecutor(arguments.jobs) as pool:
        failures = list(pool.map(passes, batches_of(sources))).count(False)
    sys.exit(1 if failures else 0)


if __name__ == "__main__":
    main()
