#!/usr/bin/env bash
# Fills `corpus` from `seeds` and the golden files.
set -euo pipefail
cd "$(dirname "$0")"

for seed in seeds/*/*; do
  corpus=$(dirname "corpus/${seed#seeds/}")
  mkdir -p "$corpus"
  case $seed in
    *.jsonl | *.lines)
      number=0
      while IFS= read -r line; do
        number=$((number + 1))
        printf %s "$line" > "$corpus/${seed##*/}-$number"
      done < "$seed"
      ;;
    *) cp "$seed" "$corpus" ;;
  esac
done
for golden in ../tests/golden/*.json; do
  jq -c '{header, seed, names, reasons, entries: [.entries[:30][] | {at, action}]}' "$golden" \
    > "corpus/replay/script-${golden##*/}"
done
cp ../tests/golden/{hidden-jungle-1-solo,sanguosha-1-refereed}.json corpus/replay
cp ../tests/rosters/{two-classes,number-formats}.xls corpus/roster
for golden in ../tests/golden/archives/*; do
  cp "$golden" corpus/archive
  jq -cs . "$golden" > "corpus/archive/list-${golden##*/}"
done
