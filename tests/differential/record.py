"""Records what an NVIDIA GPU of compute capability 9.0 computes for each of CUDA's device functions.

Run it after changing the cases or their inputs.
"""

import argparse
import os
import subprocess
import tempfile
from pathlib import Path

import recording
from cases import GROUPS, Case, all_cases, input_bytes, program


def record(cases: list[Case], nvcc: Path) -> dict[Case, bytes]:
    with tempfile.TemporaryDirectory() as folder:
        source, inputs, outputs, binary = (Path(folder, name) for name in ("main.cu", "inputs", "outputs", "main"))
        source.write_text(program(cases))
        inputs.write_bytes(b"".join(map(input_bytes, cases)))
        subprocess.run([nvcc, "-arch=sm_90", "-w", source, "-o", binary], check=True)
        subprocess.run([binary], env={**os.environ, "INPUTS": str(inputs), "OUTPUTS": str(outputs)}, check=True)
        results = {}
        with outputs.open("rb") as stream:
            for case in cases:
                results[case] = recording.read_run(case, stream)
                if case.on_host:  # the device's result is the reference for the host too
                    recording.read_run(case, stream)
        return results


def main() -> None:
    from toolkit import read_toolkit

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cuda", type=Path, help="the toolkit's root")
    parser.add_argument("groups", nargs="*", default=list(GROUPS))
    options = parser.parse_args()
    cases = all_cases(read_toolkit(options.cuda, 900))
    for group in options.groups:
        results = record([case for case in cases if case.group == group], options.cuda / "bin/nvcc")
        recording.save(recording.FOLDER / f"{group}.xz", results)


if __name__ == "__main__":
    main()
