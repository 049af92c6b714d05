"""Kills hipify-clang at random moments in each output mode, and checks what it and the next run leave.

Writing is a small part of a run, so a moment is a system call rather than a time: strace delivers SIGKILL just before
one of the calls that a whole run makes. Half of the moments are drawn from the calls that change files.
"""

import argparse
import os
import random
import re
import shutil
import subprocess
import sys
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

CHANGING_CALLS = {"write", "fchmod", "rename", "unlink", "rmdir", "mkdir", "symlink", "utimensat"}
TEMPORARY = re.compile(r"\.hipshift-[0-9a-f]{8}\.tmp$|\.hipshift-journal$")
RECORD = ".hipshift-outputs.txt"

# A path, and a file's bytes, a link's target, or None for a folder.
Snapshot = dict[str, bytes | str | None]

FIRST: Snapshot = {
    "in/main.cu": b'#include "lanes.cuh"\n__global__ void k(number *v) { *v = max(first(*v), *v); }\n',
    "in/lanes.cuh": b"#include <cuda_runtime.h>\ntypedef float number;\n"
    b"__device__ inline number first(number v) { return __shfl_sync(~0u, v, 0); }\n",
    "in/sub/pick.cu": b'#include "../lanes.cuh"\nnumber pick(number a, number b) { return max(a, b); }\n',
    "in/Makefile": b"main: main.cu\n\tnvcc -arch=sm_80 -o main main.cu\n",
    "in/gone/deep/stale.h": b"cudaEvent_t event;\n",
    "in/data.txt": b"first\n",
    "in/link": "data.txt",
}
SECOND: Snapshot = {name: held for name, held in FIRST.items() if "gone" not in name} | {
    "in/main.cu": b'#include "lanes.cuh"\n__global__ void k(number *v) { *v = min(first(*v), *v) + warpSize; }\n'
    b"__global__ void parent() { k<<<1, 1>>>(0); }\n",
    "in/new/added.h": b"cudaStream_t stream;\n",
    "in/data.txt": b"second\n",
    "in/link": "main.cu",
    "in/main.cu.prehip": b"an earlier backup\n",
    "out/notes.txt": b"the user's own\n",
}


@dataclass
class Mode:
    name: str
    options: str
    follows_a_run: bool = True


MODES = [
    Mode("tree", "in --o-dir out"),
    Mode("new-tree", "in --o-dir out", follows_a_run=False),
    Mode("inplace", "in --inplace", follows_a_run=False),
    Mode("no-backup", "in --inplace --no-backup", follows_a_run=False),
    Mode("inplace-files", "in/lanes.cuh in/main.cu in/sub/pick.cu --inplace", follows_a_run=False),
    Mode("file", "in/main.cu -o out/main.hip"),
    Mode("pre-step", "--root in --o-dir out in/main.cu --depfile deps/main.d --line-directives"),
    Mode("reports", "in --check --format=sarif --o-stats reports/stats.csv"),
    Mode("baseline", "in --check --baseline reports/baseline.json --update-baseline"),
]


def take_snapshot(root: Path) -> Snapshot:
    def held(path: Path) -> bytes | str | None:
        if path.is_symlink():
            return os.readlink(path)
        # The statistics say how long the run took.
        return None if path.is_dir() else re.sub(rb"TIME ELAPSED.*", b"", path.read_bytes())

    return {str(path.relative_to(root)): held(path) for path in root.rglob("*")}


def restore(root: Path, snapshot: Snapshot) -> None:
    shutil.rmtree(root, ignore_errors=True)
    for name, held in snapshot.items():
        path = root / name
        (path if held is None else path.parent).mkdir(parents=True, exist_ok=True)
        if isinstance(held, bytes):
            path.write_bytes(held)
        elif held is not None:
            path.symlink_to(held)


class Trial:
    def __init__(self, command: list[str], mode: Mode, scratch: Path) -> None:
        self.command = command + mode.options.split()
        self.root = scratch / "project"
        self.trace = scratch / "trace"
        restore(self.root, FIRST)
        if mode.follows_a_run:
            self.run()
        earlier = {name: held for name, held in take_snapshot(self.root).items() if name.split("/")[0] != "in"}
        restore(self.root, earlier | SECOND)
        self.old = take_snapshot(self.root)
        self.run()  # It warms the cache, so that the traced run is like those that follow.
        self.new = take_snapshot(self.root)
        restore(self.root, self.old)
        self.run("strace", "-o", str(self.trace))
        self.calls = Counter(re.findall(r"^(?!execve)(\w+)\(", self.trace.read_text(), re.MULTILINE))

    def run(self, *launcher: str) -> int:
        return subprocess.run([*launcher, *self.command], cwd=self.root, capture_output=True).returncode

    def draw_moment(self, generator: random.Random) -> tuple[str, int]:
        names = sorted(CHANGING_CALLS & self.calls.keys() if generator.random() < 0.5 else self.calls)
        name = generator.choices(names, [self.calls[name] for name in names])[0]
        return name, generator.randint(1, self.calls[name])

    def kill_at(self, call: str, number: int) -> bool:
        restore(self.root, self.old)
        injection = f"--inject={call}:signal=KILL:when={number}"
        return self.run("strace", "-o", str(self.trace), f"--trace={call}", injection) < 0

    def faults(self) -> list[str]:
        left = take_snapshot(self.root)
        faults = [
            f"{name} is neither the old one nor the new one"
            for name in self.old.keys() | left.keys()
            if left.get(name) not in (self.old.get(name), self.new.get(name))
            and not TEMPORARY.search(name)
            and not name.endswith(RECORD)
        ]
        faults += [
            f"{name} was replaced before its backup was made"
            for name, held in self.old.items()
            if held in self.new.values() and held not in left.values()
        ]
        if self.run() not in (0, 2):
            faults.append("the next run failed")
        differing = take_snapshot(self.root).items() ^ self.new.items()
        return faults + [f"after the next run, {name} is not as after a whole one" for name in dict(differing)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200, help="for each mode")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--mode", action="append", choices=[mode.name for mode in MODES])
    parser.add_argument("scratch", type=Path, help="a folder to work in")
    parser.add_argument("command", nargs=argparse.REMAINDER, help="hipify-clang, and any options")
    options = parser.parse_args()
    generator = random.Random(options.seed)
    failures = 0
    for mode in MODES:
        if options.mode and mode.name not in options.mode:
            continue
        # strace counts the calls of one thread.
        trial = Trial([*options.command, "-j1"], mode, options.scratch.resolve())
        kills = faulty = 0
        while kills < options.kills:
            call, number = trial.draw_moment(generator)
            if not trial.kill_at(call, number):
                continue
            faults = trial.faults()
            kills += 1
            faulty += bool(faults)
            for fault in faults:
                print(f"{mode.name}, killed at {call} {number}: {fault}")
        print(f"{mode.name}: {kills} kills, {faulty} with faults", flush=True)
        failures += faulty
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
