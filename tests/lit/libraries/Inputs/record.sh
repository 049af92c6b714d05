#!/usr/bin/env bash
# Prints what NVIDIA's libraries give for each test here, as its CHECK lines, into FOLDER/libraries.txt. Needs a GPU.
#
#   record.sh FOLDER
set -euo pipefail
out=$(realpath "$1")/libraries.txt
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$(dirname "$0")/.."

libraries=(-lcublas -lcublasLt -lcusolver -lcusparse)
names=(blas blaslt solver solver_sparse sparse_solve)

record() {
  { timeout 40 stdbuf -oL "$work/$1" 2>&1 || echo "exit status $?"; } | sed 's,^,// CHECK-NEXT: ,; 1s/-NEXT//' > "$work/$1.txt"
}

for name in "${names[@]}"; do
  {
    nvcc -w -DWITH_CUDA -IInputs "$name.cpp" "${libraries[@]}" -o "$work/$name" || true
    record "$name"
  } &
done
nvcc -w -x c++ -DSECOND_FILE -c blas_legacy.c -o "$work/second.o" &&
  nvcc -w blas_legacy.c "$work/second.o" "${libraries[@]}" -o "$work/blas_legacy" || true
record blas_legacy
wait

cd "$work"
tail -n +1 -- *.txt | tee "$out"
