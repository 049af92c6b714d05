"""Times each mode of hipify-clang on generated inputs of several sizes, to show that time and memory grow linearly.

    scaling.py [--inputs NAME...] [--modes NAME...]

Each cell is CPU seconds and the largest process's megabytes. The precompiled headers are cached and the units are not.
"""

from __future__ import annotations

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

COMMON = """#pragma once
#include <cuda_runtime.h>
#include <cstdio>
#include <vector>
inline void check(cudaError_t status) { if (status != cudaSuccess) std::puts(cudaGetErrorString(status)); }
"""

SMALL = """#include "common.h"
static __global__ void sum_N(const float *in, float *out) {
  float value = in[blockIdx.x * blockDim.x + threadIdx.x];
  for (int step = warpSize / 2; step; step /= 2) value += __shfl_down_sync(0xffffffff, value, step);
  if (threadIdx.x % warpSize == 0) atomicAdd(out, value);
}
void run_N(const std::vector<float> &values, float *out) {
  float *in;
  check(cudaMalloc(&in, values.size() * sizeof(float)));
  check(cudaMemcpy(in, values.data(), values.size() * sizeof(float), cudaMemcpyHostToDevice));
  sum_N<<<values.size() / 128, 128>>>(in, out);
  check(cudaFree(in));
}
"""

THRUST = """struct Key_N { int value; };
struct Less_N { __device__ bool operator()(Key_N a, Key_N b) const { return a.value < b.value; } };
void sort_N(thrust::device_vector<Key_N> &keys, cudaStream_t stream) {
  thrust::sort(thrust::cuda::par.on(stream), keys.begin(), keys.end(), Less_N());
}
"""

TEMPLATES = """#include "common.h"
template <class T, int N> __global__ void shift(T *values) { values[N] = __shfl_xor_sync(~0u, values[0], N % 32); }
template <class T, int First, int Count> void launch(T *values) {
  if constexpr (Count == 1) shift<T, First><<<1, 32>>>(values), check(cudaGetLastError());
  else launch<T, First, Count / 2>(values), launch<T, First + Count / 2, Count - Count / 2>(values);
}
"""


def numbered(text: str, count: int) -> str:
    return "".join(text.replace("_N", f"_{number}") for number in range(count))


def thrust(count: int) -> dict[str, str]:
    return {"main.cu": "#include <thrust/device_vector.h>\n#include <thrust/sort.h>\n" + numbered(THRUST, count)}


def templates(count: int) -> dict[str, str]:
    return {"main.cu": TEMPLATES + f"template void launch<float, 0, {count}>(float *);\n"}


def calls(count: int) -> dict[str, str]:
    body = "  check(cudaMemcpy(to, from, 4, cudaMemcpyDeviceToHost));\n" * 100
    return {
        "main.cu": '#include "common.h"\n' + numbered(f"void copy_N(void *to, void *from) {{\n{body}}}\n", count // 100)
    }


def tree(count: int) -> dict[str, str]:
    return {f"part{number // 100}/unit{number}.cu": SMALL.replace("_N", f"_{number}") for number in range(count)}


INPUTS: dict[str, Callable[[], dict[str, str]]] = {
    "small": lambda: {"main.cu": SMALL},
    **{f"thrust-{count}": partial(thrust, count) for count in (10, 100)},
    **{f"templates-{count}": partial(templates, count) for count in (500, 5_000)},
    **{f"calls-{count}": partial(calls, count) for count in (10_000, 100_000)},
    **{f"tree-{count}": partial(tree, count) for count in (1_000, 10_000)},
}

# "FILES" stands for the sources, by name.
MODES = {
    "file": ["FILES"],
    "stdout": ["FILES", "-o", "-"],
    "tree": ["project", "--o-dir", "out"],
    "check": ["project", "--check"],
    "report": ["project", "--check", "--format=html"],
    "pre-step": ["--root", "project", "--o-dir", "out", "--depfile", "out.d", "--line-directives", "FILES"],
    "lexical": ["project", "--o-dir", "out", "--lexical"],
    "verify": ["project", "--o-dir", "out", "--verify"],
}


def write_project(files: dict[str, str], folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    for name, text in {**files, "common.h": COMMON}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def measure(tool: Path, mode: str, files: dict[str, str], work: Path) -> str:
    if mode == "stdout" and len(files) > 1:
        return ""
    write_project(files, work / "project")
    shutil.rmtree(work / "out", ignore_errors=True)
    for result in work.glob("cache/*-unit-*"):
        result.unlink()
    sources = [f"project/{name}" for name in files]
    arguments = [each for word in MODES[mode] for each in (sources if word == "FILES" else [word])]
    command = [str(tool), "--cache-dir=cache", *arguments, "--", "-Iproject"]
    child = subprocess.Popen(command, cwd=work, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode:
        sys.exit(f"the mode {mode} ended with status {child.returncode}")
    return f"{usage.ru_utime + usage.ru_stime:.2f} s, {usage.ru_maxrss / 1024:.0f} MB"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--inputs", nargs="+", choices=INPUTS, default=list(INPUTS))
    parser.add_argument("--modes", nargs="+", choices=MODES, default=[mode for mode in MODES if mode != "verify"])
    parser.add_argument("--ours", type=Path, default=Path(__file__).parents[2] / "build/bin/hipify-clang")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        cell = partial(measure, options.ours.resolve(), work=Path(folder))
        for mode in ("tree", "lexical"):
            cell(mode, thrust(1))  # Builds every layer.
        print("| | " + " | ".join(options.modes) + " |\n" + "|---" * (len(options.modes) + 1) + "|")
        for name in options.inputs:
            files = INPUTS[name]()
            print(f"| {name} | " + " | ".join(cell(mode, files) for mode in options.modes) + " |", flush=True)


if __name__ == "__main__":
    main()
