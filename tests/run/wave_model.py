"""Runs a HIP program on the CPU, with its kernels as Clang compiles them for an AMD GPU.

The device IR, made from ROCm's real headers and bitcode, is retargeted to x86 and linked with model/*.cpp, where each
lane is a fibre and the lanes of a wave step together. It is a model for small tests, not a GPU: it has no device
printf, inline assembly or host libraries, and approximate instructions give exact results.
"""

from __future__ import annotations

import argparse
import hashlib
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

MODEL = Path(__file__).resolve().with_name("model")
# Lanes wait for each other before every GPU instruction, and before each access to memory that others can see.
IN_STEP = re.compile(r"@llvm\.amdgcn\.|\b(load|store|atomicrmw|cmpxchg)\b(?!.*addrspace\(5\))")
TO_X86 = (
    (r"^(@\S+) = external .*addrspace\(3\) global.*", r"\1 = alias i8, ptr @model.lds"),
    (r"^(@\S+ = .*addrspace\(3\) global .*?)(, comdat)?(, align \d+)", r'\1, section "model_lds"\3'),
    (r"^(target |@llvm\.(compiler\.)?used|@__hip_cuid).*", ""),
    (r"^(attributes #\d+) = .*", r"\1 = { nounwind }"),
    (r",? addrspace\(\d+\)| syncscope\(\".*?\"\)", ""),
    (r"\baddrspacecast\b", "bitcast"),
    (r"externally_initialized constant", "global"),
    (r"@llvm\.amdgcn\.([\w.]+)", r"@amdgcn.\1"),
    (r" immarg", ""),
)


class BuildError(Exception):
    """A step failed; the message is its output."""


def rocm_path() -> Path:
    return Path(os.environ.get("ROCM_PATH") or Path.home() / ".cache/hipshift/rocm/usr")


def amd_compiler(gfx: str) -> list[str]:
    rocm = rocm_path()
    libraries = rocm / "lib/llvm-22/lib/clang/22/amdgcn/bitcode"
    paths = [f"--rocm-path={rocm}", f"--rocm-device-lib-path={libraries}"]
    return ["clang++-22", "-x", "hip", f"--offload-arch={gfx}", *paths]


def run(command: Sequence[str | Path], timeout: int = 300, **environment: str) -> tuple[int, str]:
    try:
        done = subprocess.run(
            command,
            env={**os.environ, **environment},
            timeout=timeout,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
    except subprocess.TimeoutExpired:
        return 124, f"error: no answer in {timeout} s\n"
    except OSError as error:
        return 127, f"error: {error}\n"
    return done.returncode, done.stdout.decode(errors="replace")


def build(*command: str | Path) -> str:
    status, output = run(command)
    if status:
        raise BuildError(output)
    return output


def model_objects() -> list[Path]:
    """Compiles model/*.cpp, each once for as long as it and the headers stay the same."""
    cache = Path(tempfile.gettempdir()) / f"hipshift-wave-model-{os.getuid()}"
    cache.mkdir(mode=0o700, exist_ok=True)
    if cache.stat().st_uid != os.getuid():
        raise BuildError(f"error: {cache} belongs to another user; set TMPDIR to a folder of your own\n")
    # Fortified longjmp refuses to jump between the stacks of fibres. Kernels pass long vectors in AVX registers.
    compiler = ["clang++-22", "-std=c++23", "-O2", "-mavx", "-U_FORTIFY_SOURCE", "-D__HIP_PLATFORM_AMD__"]
    compiler += ["-isystem", str((rocm_path() / "include").resolve())]
    common = " ".join(compiler).encode() + b"".join(header.read_bytes() for header in sorted(MODEL.glob("*.h")))
    objects = []
    for source in sorted(MODEL.glob("*.cpp")):
        target = cache / f"{source.stem}-{hashlib.sha256(common + source.read_bytes()).hexdigest()[:16]}.o"
        if not target.exists():
            with tempfile.TemporaryDirectory(dir=cache) as folder:
                build(*compiler, "-c", source, "-o", Path(folder, target.name))
                Path(folder, target.name).rename(target)
        objects.append(target)
    return objects


def loop_order(edges: dict[str, list[str]], blocks: list[str]) -> list[str]:
    """Topological order with each loop kept whole, so that the lowest position first means reconvergence."""
    inside = set(blocks)
    reach: dict[str, set[str]] = {}
    for block in blocks:
        seen, todo = {block}, [block]
        while todo:
            for successor in edges[todo.pop()]:
                if successor in inside and successor not in seen:
                    seen.add(successor)
                    todo.append(successor)
        reach[block] = seen
    order: list[str] = []
    for block in sorted(blocks, key=lambda b: -len(reach[b])):
        if block not in order:
            loop = [b for b in blocks if b in reach[block] and block in reach[b]]
            head = next((b for b in loop if any(b in edges[p] for p in edges if p not in loop)), block)
            order += [head, *loop_order(edges, [b for b in loop if b != head])]
    return order


def add_steps(function: re.Match[str]) -> str:
    """Makes a function tell the scheduler its position wherever lanes have to be in step."""
    head, *lines = function.group().splitlines()[:-1]
    blocks: dict[str, list[str]] = {"": []}
    for line in lines:
        if label := re.match(r"([\w.$-]+):", line):
            blocks[label.group(1)] = []
        elif line.strip():
            blocks[next(reversed(blocks))].append(line)
    edges = {name: re.findall(r"label %([\w.$-]+)", "\n".join(body)) for name, body in blocks.items()}
    rank = {name: index for index, name in enumerate(loop_order(edges, list(blocks)))}
    text = [head]
    for name, body in blocks.items():
        if name:
            text.append(f"{name}:")
        first = next(i for i, line in enumerate(body) if " = phi " not in line)
        for index, line in enumerate(body):
            if index == first or (index > first and IN_STEP.search(line)):
                text.append(f"  call void @model_step(i64 {rank[name] << 32 | index})")
            text.append(line)
    return "\n".join([*text, "}"])


def thunk(name: str, parameters: str) -> str:
    """Calls a kernel with the array of argument pointers that a launch passes."""
    flat = re.sub(r"\((?:[^()]|\([^()]*\))*\)", "()", parameters)
    body, arguments = [], []
    for i, parameter in enumerate(filter(None, flat.split(", "))):
        body += [f"%s{i} = getelementptr ptr, ptr %a, i64 {i}", f"%p{i} = load ptr, ptr %s{i}"]
        if "byref" in parameter:
            arguments.append(f"ptr %p{i}")
        else:
            kind = re.findall(r'<.*?>|\[.*\]|%".*?"|\S+', parameter)[0]
            body.append(f"%v{i} = load {kind}, ptr %p{i}, align 1")
            arguments.append(f"{kind} %v{i}")
    call = f"call void @{name}({', '.join(arguments)})"
    return "\n".join([f"define void @run.{name}(ptr %a) {{", *body, call, "ret void", "}"])


def string_constant(name: str, text: str) -> str:
    return f'@{name} = constant [{len(text) + 1} x i8] c"{text}\\00"'


def retarget(ir: str, modelled: set[str]) -> str:
    """Turns AMD GPU IR into IR for x86. An instruction that the model lacks ends the run, if it is reached."""

    def declaration(found: re.Match[str]) -> str:
        signature, name = found.groups()
        if name in modelled:
            return found.group()
        body = f"call void @model_lacks(ptr @name.{name})\nunreachable"
        return f"{string_constant(f'name.{name}', name)}\ndefine{signature} {{\n{body}\n}}"

    ir = re.sub(r"^define .*?^}", add_steps, ir, flags=re.M | re.S)
    for pattern, replacement in TO_X86:
        ir = re.sub(pattern, replacement, ir, flags=re.M)
    kernels = re.findall(r"^define .*amdgpu_kernel void @(\S+?)\((.*%\d+|)\)", ir, re.M)
    variables = re.findall(r"^@(\w+) = .*\bglobal\b", ir, re.M)
    symbols = [(name, f"run.{name}") for name, _ in kernels] + [(name, name) for name in variables]
    table = "".join(f"ptr @symbol.{i}, ptr @{target}, " for i, (_, target) in enumerate(symbols))
    ir = re.sub(r"^declare( .*@amdgcn\.([\w.]+)\(.*\)) #\d+$", declaration, ir, flags=re.M)
    return "\n".join(
        [
            re.sub(r"amdgpu_kernel | byref\((?:[^()\"]|\".*?\")*\)", " ", ir),
            "declare void @model_step(i64)",
            "declare void @model_lacks(ptr)",
            '@model.lds = global [65536 x i8] zeroinitializer, section "model_lds", align 256',
            *(thunk(*kernel) for kernel in kernels),
            *(string_constant(f"symbol.{i}", name) for i, (name, _) in enumerate(symbols)),
            f"@model_symbols = constant [{2 * len(symbols) + 1} x ptr] [{table}ptr null]",
        ]
    )


def compile_unit(unit: Path, flags: list[str], gfx: str, *mode: str | Path) -> None:
    build(*amd_compiler(gfx), "-O2", "-w", "-fuse-cuid=none", *flags, unit, *mode)


def compile_device(unit: Path, flags: list[str], gfx: str, bitcode: Path) -> None:
    inline_all = ["-mllvm", "-amdgpu-early-inline-all", "-mllvm", "-amdgpu-function-calls=false"]
    compile_unit(unit, flags, gfx, "--cuda-device-only", "-emit-llvm", "-c", *inline_all, "-o", bitcode)


def compile_host(unit: Path, flags: list[str], gfx: str, target: Path) -> None:
    compile_unit(unit, flags, gfx, "--cuda-host-only", "-c", "-o", target)
    build("llvm-objcopy-22", "--localize-symbol=__hip_cuid_", target)  # every unit defines it


def link(bitcodes: list[Path], hosts: list[Path], work: Path) -> Path:
    gpu, cpu, device, program = (work / name for name in ("gpu.ll", "cpu.ll", "device.o", "program"))
    objects = model_objects()
    modelled = set(re.findall(r" amdgcn\.(\S+)", build("llvm-nm-22", "--defined-only", *objects)))
    # Each unit has its own copy of the templates and of the device library that it uses.
    build("llvm-link-22", bitcodes[0], *(f"--override={bitcode}" for bitcode in bitcodes[1:]), "-o", gpu)
    build("opt-22", "-S", "-passes=loop-simplify", gpu, "-o", gpu)
    cpu.write_text(retarget(gpu.read_text(), modelled))
    build("opt-22", "-S", "-passes=internalize", "-internalize-public-api-list=model_symbols,model.lds", cpu, "-o", cpu)
    build("llc-22", "-mtriple=x86_64-linux-gnu", "-mattr=+fma,+f16c", "-filetype=obj", cpu, "-o", device)
    linker = ["clang++-22", "-no-pie", "--rtlib=compiler-rt", "--unwindlib=libgcc", "-fuse-ld=lld"]
    build(*linker, *hosts, device, *objects, "-o", program)
    return program


def build_program(units: list[Path], flags: list[str], gfx: str, work: Path) -> Path:
    bitcodes = [work / f"{index}.bc" for index in range(len(units))]
    hosts = [bitcode.with_suffix(".o") for bitcode in bitcodes]
    for unit, bitcode, host in zip(units, bitcodes, hosts, strict=True):
        compile_device(unit, flags, gfx, bitcode)
        compile_host(unit, flags, gfx, host)
    return link(bitcodes, hosts, work)


def run_on_model(
    unit: Path, flags: list[str], gfx: str, more_units: Sequence[Path] = (), arguments: Sequence[str] = ()
) -> tuple[int, str]:
    """The program's exit status and output, or a non-zero status and the output of the build step that failed."""
    with tempfile.TemporaryDirectory() as folder:
        try:
            program = build_program([unit, *more_units], flags, gfx, Path(folder))
        except BuildError as error:
            return 1, str(error)
        return run([program, *arguments], timeout=120, WAVE_SIZE="64" if gfx.startswith("gfx9") else "32")


def main() -> int:
    words = sys.argv[1:]
    split = words.index("--") if "--" in words else len(words)
    parser = argparse.ArgumentParser(usage="%(prog)s [--gfx GFX] [--args ARGS] FILE... [-- FLAGS]", description=__doc__)
    parser.add_argument("--gfx", default="gfx942", help="the GPU to compile for (default: %(default)s)")
    parser.add_argument("--args", type=shlex.split, default=[], help="the program's arguments, as one word")
    parser.add_argument("files", type=Path, nargs="+", help="the sources of a HIP program")
    options = parser.parse_args(words[:split])
    status, output = run_on_model(options.files[0], words[split + 1 :], options.gfx, options.files[1:], options.args)
    sys.stdout.write(output)
    if status < 0:
        print(f"error: the program ended with signal {-status}", file=sys.stderr)
        return 128 - status
    return status


if __name__ == "__main__":
    sys.exit(main())
