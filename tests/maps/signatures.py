"""Decides whether a call of a CUDA function, with its types renamed, is a call of the HIP function."""

import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import replace

from declarations import Declarations, Parameter, Shape, Signature, resolve

Translate = Callable[[Shape], Shape]

KERNELS = ("func", "entry")  # template parameters that stand for a kernel, which is no pointer to an object
CONVERTING = ("hipshiftSymbol", "hipshiftBlasPrecision")  # classes that exist to take arguments of several types
SMALL = ("flags", "sharedMem")  # wide parameters whose valid values fit in 32 bits

# Overloads that are not held against HIP's. It lacks the first two, so a call of them does not compile.
UNCHECKED_OVERLOADS = (
    r"^cudaLaunchKernelEx\(.*cudaKernel_t",
    r"curandStateTest_t",
    r"^curand_init\(.*Sobol64",  # hipRAND's offset has 32 bits, which the row's warning covers
    r"^fftwf_execute\(",  # declared with the plan type of doubles, which in CUDA is the same pointer to void
    r"^skipahead\(.*, T\)",  # constrained to Sobol states, which shapes cannot express
)


def type_translator(twins: dict[str, str], cuda: Declarations, hip: Declarations) -> Translate:
    """What a CUDA type becomes once the names in `twins` are replaced."""

    def translate(shape: Shape) -> Shape:
        for word in re.findall(r"\w+", shape.written):
            ours, theirs = resolve(word, cuda), resolve(twins.get(word, word), hip)
            if shape.kind != "function" and ours and theirs and (old := ours.shape) and (new := theirs.shape):
                added = shape.pointers - old.pointers
                constant = shape.constant % (1 << added) | new.constant << added
                return replace(new, pointers=added + new.pointers, constant=constant)
        return shape

    return translate


def keeps_const(source: int, target: int) -> bool:
    """No const may be lost, and one may be added only behind pointers that are all const themselves."""
    outer = (1 << (target & ~source).bit_length() >> 1) - 1 if target != source else 0
    return source & ~target == 0 and target & outer == outer


def converts(source: Shape, target: Shape) -> bool:
    """Whether C++ passes a `source` as a `target` with no cast and no loss."""
    if target.kind == "dependent":
        return source.pointers >= target.pointers
    if target.base in CONVERTING:
        return True
    if source.pointers and (target.kind, target.pointers) == ("void", 1):
        return source.kind != "function" and keeps_const(source.constant % 2, target.constant)
    if source.pointers != target.pointers or not keeps_const(source.constant, target.constant):
        return False
    if source.pointers == 0 and target.kind == "integer":
        return source.kind in ("integer", "enum") and source.size <= target.size
    if source.pointers == 0 and target.kind == "real":
        return source.kind == "real" and source.size <= target.size
    return source.base == target.base or source.kind == target.kind == "function"


def passes(ours: Parameter, theirs: Parameter, translate: Translate) -> bool:
    if ours.name in KERNELS and ours.shape.kind == "dependent":
        return theirs.shape.kind == "dependent"
    shape = translate(ours.shape)
    return converts(replace(shape, size=min(shape.size, 4)) if ours.name in SMALL else shape, theirs.shape)


def reordered(cuda: Signature, hip: Signature) -> bool:
    """Whether two parameters have changed places, which their types alone need not show."""
    ours, theirs = ([parameter.name.lower() for parameter in side.parameters] for side in (cuda, hip))
    return [name for name in ours if name and name in theirs] != [name for name in theirs if name and name in ours]


def differences(cuda: Signature, hip: Signature, translate: Translate, cast: Collection[int] = ()) -> Iterator[str]:
    """Why `hip` does not take all the arguments of `cuda`. The positions in `cast`, counted from 1, get a cast."""
    count = len(cuda.parameters)
    if not sum(not parameter.optional for parameter in hip.parameters) <= count <= len(hip.parameters):
        yield f"{count} parameters against {len(hip.parameters)}"
        return
    if reordered(cuda, hip):
        yield "parameters in another order"
    for position, (ours, theirs) in enumerate(zip(cuda.parameters, hip.parameters, strict=False), 1):
        if position not in cast and not passes(ours, theirs, translate):
            yield f"parameter {position} is {ours.shape.written} against {theirs.shape.written}"
    if cuda.result.written != "void" and not converts(hip.result, translate(cuda.result)):
        yield f"the result is {cuda.result.written} against {hip.result.written}"
