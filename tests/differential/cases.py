"""Turns CUDA's declarations into cases, and cases into a CUDA program."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from values import Scalar, layout, samples

if TYPE_CHECKING:
    from toolkit import Function, Toolkit

SLOT = 32  # bytes for each operand and for the result
# A function belongs to the first group whose pattern matches its header and name.
GROUPS = {
    "memory": r" (atomic|__ld(g|c.|lu)$|__st..$)",
    "narrow": r"^cuda_fp[864]\.",
    "half": r"^cuda_fp16",
    "bfloat16": r"^cuda_bf16",
    "rounding": r"_r[nzud]$|^device_double",
    "math": r"^math_functions| __(sin|cos|tan|exp|log|pow|sat)|fdivide",
    "integer": r"",
}
# These have no result that depends on their arguments alone, or are tested with the warps.
NOT_A_VALUE = re.compile(
    r"sync|shfl|ballot|^(__)?(any|all)$|^cuda|cluster|mbarrier|pipeline|Atomic|^make_\w+[1-4](_\d+a)?$(?<!half2)(?<!162)"
    r"|^__(nanosleep|prof_trigger|cvta\w+|(signbit|finite|isinf|isnan)l)$|malloc"
)
# The host has these from CUDA, and the rest of the math library from the C library.
HOST_MATH = re.compile(r"(rsqrt|rcbrt|(sin|cos|sincos)pi|erfc?inv|erfcx|normcdf(inv)?)f?|u?(ll)?m(in|ax)")
# Parameters that are valid only in a range, by position.
RANGES = {
    r"[jy]nf?": {0: "int in -1..40"},
    r"r?norm": {0: "int in 1..4", 1: "const double4*"},
    r"r?normf": {0: "int in 1..4", 1: "const float4*"},
    r"__fns": {1: "unsigned int in 0..31", 2: "int in -6..6"},
    r"\w+_to_e8m0\w*": {2: "cudaRoundMode in 1..2"},
    r"\w+_to_fp[64]\w*": {2: "cudaRoundMode in 0..1"},
}
INTEGERS = [f"{sign}{name}" for name in ("short", "int", "long", "long long") for sign in ("", "unsigned ")]


@dataclass(frozen=True)
class Case:
    """An expression in the operands a, b, c and d, with the types that CUDA declares."""

    group: str
    name: str
    expression: str
    result: str
    parameters: tuple[str, ...]
    on_host: bool

    @property
    def title(self) -> str:
        return f"{self.name}({', '.join(self.parameters)})"

    @property
    def inputs(self) -> list[list[list[int]]]:
        return samples(self.parameters, 1 if not self.parameters else 512 if self.group == "rounding" else 256)

    @property
    def outputs(self) -> list[tuple[int, str]]:
        """The slot and type of the result, and of each operand that the call may write."""
        written = [(slot, kind) for slot, kind in enumerate(self.parameters, 1) if re.fullmatch(r"(?!const).*\*", kind)]
        return [(0, self.result)] * (self.result != "void") + written


def call_case(function: "Function") -> Case | None:
    name, parameters = function.name, list(function.parameters)
    kinds = [*parameters, *[function.result] * (function.result != "void")]
    if function.is_template or not parameters or NOT_A_VALUE.search(name) or not all(map(layout, kinds)):
        return None
    if "const char*" in parameters and not name.startswith("__ld"):
        return None
    operands = list("abcd"[: len(parameters)])
    for pattern, ranges in RANGES.items():
        for position, kind in ranges.items() if re.fullmatch(pattern, name) else ():
            parameters[position] = kind
            operands[position] = f"&{operands[position]}->x" if "*" in kind else operands[position]
    group = next(group for group, pattern in GROUPS.items() if re.search(pattern, f"{function.header} {name}"))
    on_host = function.on_host and (group != "math" or bool(HOST_MATH.fullmatch(name)))
    return Case(group, name, f"{name}({', '.join(operands)})", function.result, tuple(parameters), on_host)


def cast_case(group: str, target: str, *sources: str) -> Case:
    expression = f"static_cast<{target}>(a)" if len(sources) == 1 else f"{target}(a, b)"
    return Case(group, f"to {target}", expression, target, sources, True)


def class_cases() -> Iterator[Case]:
    """The operators, constructors and conversions of the types of 16 bits and fewer."""
    for group, single in (("half", "__half"), ("bfloat16", "__nv_bfloat16")):
        for kind in (single, f"{single}2"):
            yield Case(group, "operator-", "-a", kind, (kind,), True)
            for symbol in ("+", "-", "*", "/", "==", "!=", "<", "<=", ">", ">="):
                result = kind if symbol in "+-*/" else "bool"
                yield Case(group, f"operator{symbol}", f"a {symbol} b", result, (kind, kind), True)
            yield cast_case(group, kind, f"{kind}_raw")
            yield cast_case(group, f"{kind}_raw", kind)
        yield Case(group, "raw initialiser", f"{single}({single}_raw{{a}})", single, ("unsigned short",), True)
        for other in ("float", "double", "bool", "signed char", "unsigned char", *INTEGERS):
            yield cast_case(group, other, single)
        # HIP's bfloat16 has no constructor from a 64-bit integer.
        for other in ("float", "double", *INTEGERS[: None if group == "half" else 4]):
            yield cast_case(group, single, other)
    for name in ("fp8_e4m3", "fp8_e5m2", "fp8_e8m0", "fp6_e2m3", "fp6_e3m2", "fp4_e2m1"):
        one, two, four = (f"__nv_{name.replace('_', count + '_')}" for count in ("", "x2", "x4"))
        for other in ("float", "double", "__half", "__nv_bfloat16", "int", "unsigned long long"):
            yield cast_case("narrow", one, other)
            yield cast_case("narrow", other, one)
        for other in ("bool", "signed char", "unsigned short"):
            yield cast_case("narrow", other, one)
        for other in ("float2", "double2", "__half2", "__nv_bfloat162"):
            yield cast_case("narrow", two, other)
        yield from (cast_case("narrow", "float2", two), cast_case("narrow", "__half2", two))
        yield from (cast_case("narrow", four, "float4"), cast_case("narrow", "float4", four))
        yield cast_case("narrow", four, "__half2", "__half2")


def constant_case(name: str) -> Case:
    group, kind = {"FP16": ("half", "__half"), "BF16": ("bfloat16", "__nv_bfloat16")}.get(name[-4:], ("math", "double"))
    return Case(group, name, f"static_cast<{kind}>({name})", kind, (), False)


def all_cases(toolkit: "Toolkit") -> list[Case]:
    calls = filter(None, map(call_case, toolkit.functions))
    return [*calls, *class_cases(), *map(constant_case, toolkit.constants)]


def size_of(kind: str) -> int:
    scalar, length = layout(kind.partition(" in ")[0]) or (Scalar(0), 0)
    return scalar.size * length


def input_bytes(case: Case) -> bytes:
    """For each sample, an empty slot for the result and a slot for each operand."""
    sizes = [size_of(kind) for kind in case.parameters]
    return b"".join(
        bytes(SLOT)
        + b"".join(
            b"".join(bits.to_bytes(size // len(elements), "little") for bits in elements).ljust(SLOT, b"\0")
            for size, elements in zip(sizes, row, strict=True)
        )
        for row in case.inputs
    )


def function_body(case: Case) -> str:
    lines = []
    for slot, (operand, kind) in enumerate(zip("abcd", case.parameters, strict=False), 1):
        kind = kind.partition(" in ")[0]
        reader = "address" if kind.endswith("*") else "operand"
        lines.append(f"auto {operand} = {reader}<{kind.removesuffix('*')}>(slots[{slot}]);")
    if case.result == "void":
        return " ".join([*lines, f"{case.expression};"])
    return " ".join([*lines, f"keep<{case.result}>(slots[0], {case.expression});"])


def program(cases: list[Case]) -> str:
    """Runs each case on the device, and then on the host where CUDA has it there."""
    lines = [Path(__file__).with_name("harness.cu").read_text()]
    runs = []
    for number, case in enumerate(cases):
        slots, body, kernel, host = len(case.parameters) + 1, function_body(case), f"device{number}", "nullptr"
        lines.append(f"__global__ void {kernel}(Slot *slots, int count) {{")
        lines.append(f"  for (; count > 0; --count, slots += {slots}) {{ {body} }}\n}}")
        if case.on_host:
            host = f"host{number}"
            lines.append(f"static void {host}(Slot *slots) {{ {body} }}")
        runs.append(f"  {{{kernel}, {host}, {len(case.inputs)}, {slots}}},")
    return "\n".join([*lines, "static const Case cases[] = {", *runs, "};", "int main() { return run(cases); }\n"])
