"""Holds one library's map against both vendors' headers, and prints how much of the library it covers."""

import argparse
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from declarations import Declaration, Declarations, Signature, resolve
from libraries import LIBRARIES, PRIVATE, Library, Toolkits
from rows import CHECKOUT, DATA, Map, Row, all_rows, parse_version, read_map, reason_faults
from signatures import UNCHECKED_OVERLOADS, differences, type_translator

BUILT_IN = ("0", "NULL", "int", "unsigned")
BRACED_VALUE_RULE = CHECKOUT / "src/rules/braced_value.cpp"  # sorts the initialisers of the structs that it lists


def depends_on_call(row: Row) -> bool:
    """Whether the row has a condition that no declaration decides. It must then fit just one of the overloads."""
    decided = ("args", "cuda", "roc", "any-version")
    return any(not condition.startswith(decided) for condition in row.when.split(",") if condition)


class Check:
    def __init__(self, library: Library, rows: Map, toolkits: Toolkits) -> None:
        self.library, self.map, self.version = library, rows, toolkits.version()
        self.rows: dict[str, list[Row]] = defaultdict(list)
        for row in sorted(self.map.rows(), key=lambda row: not row.when):
            self.rows[row.cuda].append(row)
        self.every_row = {row.cuda: row for row in (*all_rows(rows.name), *rows.rows())}
        self.cuda = toolkits.read_cuda(self.library)
        self.hip = toolkits.read_hip(self.library, sorted({row.needs for row in self.map.rows()} - {""}))
        self.fields = {id(side): self.fields_by_struct(side) for side in (self.cuda, self.hip)}
        self.translators = {roc: type_translator(self.types(roc), self.cuda, self.hip) for roc in (False, True)}

    @staticmethod
    def fields_by_struct(declarations: Declarations) -> dict[str, list[str]]:
        fields = defaultdict(list)
        for name, declaration in declarations.items():
            if declaration.kind == "field":
                struct, _, field = name.rpartition("::")
                fields[struct].append(field)
        return fields

    def types(self, roc: bool) -> dict[str, str]:
        return {name: row.target(roc and bool(row.roc)) for name, row in self.every_row.items() if row.kind == "type"}

    def hip_name(self, name: str, target: str) -> str:
        """The full name in HIP of a name whose row gives `target`, with its scopes translated too."""
        scope, _, last = name.rpartition("::")
        if target != name and "::" in target:
            return target.removeprefix("::")
        last = last if target == name else target
        if not scope:
            return last
        row = self.every_row.get(scope)
        outer = self.hip_name(scope, row.target() if row else scope)
        found = resolve(outer, self.hip)
        is_struct = found and found.shape and found.shape.kind == "record" and "::" not in scope
        return f"{found.shape.base if found and found.shape and is_struct else outer}::{last}"

    def owned(self) -> Iterator[tuple[str, Declaration]]:
        private = re.compile(f"{PRIVATE}|{self.library.private}")
        for name, declaration in self.cuda.items():
            if re.search(self.library.files, str(declaration.header)) and not private.search(name):
                yield name, declaration

    def unmapped(self) -> Iterator[str]:
        """A global name needs a row. A member needs one if HIP has its scope but not the member."""
        for name, _ in self.owned():
            scope, _, last = name.rpartition("::")
            if name in self.every_row or not last.isidentifier() or scope.endswith(f"::{last}"):
                continue
            twin = self.hip_name(name, name)
            twin_scope = self.hip.get(twin.rpartition("::")[0])
            opaque = twin_scope and twin_scope.shape and twin_scope.shape.kind != "record"
            if not scope or (twin_scope and not opaque and twin not in self.hip):
                yield f"{name}: no row"

    def missing_names(self, row: Row) -> Iterator[str]:
        if row.hip == "-" and not row.reason:
            yield "no twin and no reason"
        if row.cuda not in self.cuda and not row.cuda.endswith("*") and self.map.expects(row.cuda, self.version):
            yield "the toolkit has no such name"
        if any(other.hip == "-" for other in self.rows.get(f"{row.cuda}::*", [])) and row.hip == "=":
            return  # a scope that stays only so that its members are reported
        for target in {row.target(), row.target(roc=True)} - {"", *BUILT_IN}:
            is_call = row.kind == "field" and row.needs.startswith("hipshift/")
            if (name := target if is_call else self.hip_name(row.cuda, target.partition(".")[0])) not in self.hip:
                yield f"ROCm has no {name}"

    def applies(self, row: Row, count: int, roc: bool) -> bool:
        """Whether the conditions that a declaration can decide hold for a call with `count` arguments."""
        if "roc" in row.when.split(",") and not roc:
            return False
        for subject, relation, value in re.findall("(args|cuda)(>=|<|=)([^,]+)", row.when):
            if subject == "args" and count != int(value):
                return False
            if subject == "cuda" and (self.version >= parse_version(value)) != (relation == ">="):
                return False
        return True

    def row_for(self, name: str, count: int, roc: bool) -> Row | None:
        rows = (row for row in self.rows[name] if self.applies(row, count, roc) and not depends_on_call(row))
        return next(rows, None)

    def call_faults(self, row: Row, call: Signature, roc: bool) -> list[str]:
        twin = resolve(row.target(roc), self.hip)
        if not twin:
            return []
        casts = [int(cast.partition(":")[0]) for cast in row.casts.split(",") if cast]
        overloads = [list(differences(call, other, self.translators[roc], casts)) for other in twin.signatures]
        return [f"{row.target(roc)}: {fault}" for fault in min(overloads, key=len, default=["no function"])]

    def function_faults(self, name: str, function: Declaration) -> Iterator[str]:
        """Each overload is called with each number of arguments, through the row that such a call would get."""
        for signature in function.signatures:
            parameters = signature.parameters
            text = f"{name}({', '.join(parameter.shape.written for parameter in parameters)})"
            if any(re.search(pattern, text) for pattern in UNCHECKED_OVERLOADS):
                continue
            for count in range(sum(not parameter.optional for parameter in parameters), len(parameters) + 1):
                call = Signature(signature.result, parameters[:count], signature.variadic)
                for roc in (False, True):
                    row = self.row_for(name, count, roc)
                    yield from self.call_faults(row, call, roc) if row else [f"no row for {count} arguments"]
        for row in self.rows[name]:
            faults = [self.call_faults(row, signature, roc=False) for signature in function.signatures]
            if depends_on_call(row) and all(faults):
                yield from faults[0]

    def type_faults(self, row: Row, ours: Declaration, theirs: Declaration) -> Iterator[str]:
        assert ours.shape and theirs.shape
        if ours.tag and not ours.alias and not theirs.tag:
            yield f"is written after `struct` or `enum`, and {row.hip} cannot be"
        if ours.shape.kind == "record" and not ours.shape.pointers and ours.shape.base != "cudaDeviceProp":
            old, new = self.fields[id(self.cuda)][ours.shape.base], self.fields[id(self.hip)][theirs.shape.base]
            reordered = [field for field in old if field in new] != [field for field in new if field in old]
            rewritten = f'"{ours.shape.base}"' in BRACED_VALUE_RULE.read_text() and new == sorted(new)
            if reordered and not (row.reason or rewritten or re.search("_union|AttributeValue", ours.shape.base)):
                yield "HIP's fields stand in another order, which needs a warning or the braced-value rule"

    def value_faults(self, ours: Declaration, theirs: Declaration) -> Iterator[str]:
        if ours.shape and theirs.shape:
            expected = self.translators[False](ours.shape)
            if expected != ours.shape and expected.kind == "enum" and expected.base != theirs.shape.base:
                yield f"belongs in {expected.base}, not in {theirs.shape.base}"

    def colliding_statuses(self) -> Iterator[str]:
        """Two statuses that a `switch` tells apart must stay apart."""
        seen: dict[tuple[str, int], tuple[str, int | None]] = {}
        for name, (row, *_) in self.rows.items():
            ours, theirs = self.cuda.get(name), self.hip.get(row.target())
            if ours and ours.shape and theirs and theirs.value is not None and ours.kind == "value":
                other, value = seen.setdefault((ours.shape.base, theirs.value), (name, ours.value))
                if value != ours.value and re.search("Error|Status|Result", ours.shape.base):
                    yield f"{name}: becomes the same number as {other}"

    def row_faults(self, name: str) -> Iterator[str]:
        for row in self.rows[name]:
            yield from self.missing_names(row)
        row = self.rows[name][0]
        ours, theirs = resolve(name, self.cuda), resolve(row.target(), self.hip)
        if not ours or "::" in name:
            return
        if ours.kind == "function":
            yield from self.function_faults(name, ours)
        elif theirs and ours.kind == theirs.kind == "type":
            yield from self.type_faults(row, ours, theirs)
        elif theirs and ours.kind == theirs.kind == "value":
            yield from self.value_faults(ours, theirs)

    def faults(self) -> list[str]:
        faults = [f"{name}: {fault}" for name in list(self.rows) for fault in self.row_faults(name)]
        faults += reason_faults(self.map.reasons, {row.reason: row.cuda for row in self.map.rows() if row.reason})
        return list(dict.fromkeys([*faults, *self.colliding_statuses(), *self.unmapped()]))

    def coverage(self) -> str:
        """Counts each declared function once, whatever macros also name it."""
        names = [name for name, found in self.owned() if found.kind == "function" and name in self.every_row]
        rows = [self.rows.get(name) or [self.every_row[name]] for name in names]
        mapped = list(filter(None, ([row for row in group if row.target() and row.when != "roc"] for group in rows)))
        adapted = sum(all(row.needs.startswith("hipshift/") for row in group) for group in mapped)
        roc = sum(any(row.roc for row in group) for group in rows)
        return f"{len(self.rows)} names; {len(mapped)} of {len(names)} functions ({adapted} adapted, {roc} with --roc)"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("library", choices=LIBRARIES)
    parser.add_argument("--cuda", type=Path, required=True, help="the root of the CUDA toolkit")
    parser.add_argument("--rocm", type=Path, required=True, help="the root of ROCm")
    parser.add_argument("--map", type=Path, help="a file to check in place of the library's map")
    options = parser.parse_args()
    rows = read_map(options.map or DATA / f"{options.library}.tsv")
    check = Check(LIBRARIES[options.library], rows, Toolkits(options.cuda, options.rocm))
    faults = check.faults()
    print(*faults, f"{options.library}: {check.coverage()}", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
