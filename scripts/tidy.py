#!/usr/bin/env python3
"""Run clang-tidy on C++ files, several to a translation unit: scripts/tidy.py FILE...

Nearly all of its time goes on the headers of Qt and the standard library, so files of one folder
whose private names differ are checked together. A batch with any complaint is checked again a file
at a time, and only that counts.
"""

import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

LARGEST_BATCH = 12
# The name in a line that declares something at the top level, unless it is a member of something.
DECLARED = re.compile(r"^(?!TEST|RC_GTEST|namespace)(?:using (enum)|\w[^(={\n]*?(?<![:\w])(\w+) ?(?:[(={]|: ))", re.M)


@dataclass
class Batch:
    files: list[Path]
    names: set[str]


def batches_of(files: list[Path]) -> list[Batch]:
    batches: list[Batch] = []
    alone = []
    for file in files:
        text = file.read_text()
        names = {"".join(groups) for groups in DECLARED.findall(text)}
        if "HWY_TARGET_INCLUDE" in text:  # It includes itself.
            alone.append(Batch([file], names))
            continue
        fitting = (batch for batch in batches if batch.files[0].parent == file.parent and
                   len(batch.files) < LARGEST_BATCH and not batch.names & names)
        if batch := next(fitting, None):
            batch.files.append(file)
            batch.names |= names
        else:
            batches.append(Batch([file], names))
    return sorted(batches, key=lambda batch: -len(batch.files)) + alone


def complaints_about(files: list[Path]) -> str:
    # The compile commands are GCC's, whose -Wconversion leaves out signs.
    extra = ["-Wno-sign-conversion", *(f"-include{file.resolve()}" for file in files[1:])]
    options = ["-p", "build", "--quiet", "--checks=-bugprone-suspicious-include"]
    run = subprocess.run(["clang-tidy", *options, *(f"--extra-arg={word}" for word in extra), files[0]],
                         stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    if run.returncode == 0:
        return ""
    if len(files) == 1:
        return run.stdout or f"clang-tidy failed on {files[0]}\n"
    print(f"Checking {files[0].parent} a file at a time, after: {run.stdout.partition('error: ')[2].splitlines()[:1]}")
    return "".join(complaints_about([file]) for file in files)


def main() -> None:
    batches = batches_of([Path(word) for word in sys.argv[1:]])
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        complaints = "".join(pool.map(complaints_about, (batch.files for batch in batches)))
    sys.exit(complaints or 0)


if __name__ == "__main__":
    main()
