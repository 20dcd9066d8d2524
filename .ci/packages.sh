#!/usr/bin/env bash
# Packages a program, and plays the README's game on what comes out of the archive and the .deb.
# Usage: packages.sh PROGRAM
set -euo pipefail
root=$(realpath "$(dirname "$0")/..")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

"$root/tools/package.sh" "$scratch" "$1"
cd "$scratch"
sha256sum --check SHA256SUMS
mkdir archive
tar --extract --strip-components 1 --directory archive --file fupan-*.tar.gz
dpkg-deb --extract fupan_*.deb package
cmp archive/fupan.service package/lib/systemd/system/fupan.service
# The published hash is that of the checker which either program writes.
published=$(grep ' fupan-checker.html$' SHA256SUMS | cut -d ' ' -f 1)
for program in archive/fupan package/usr/bin/fupan; do
  [ "$("$program" checker | sha256sum)" = "$published  -" ]
done
for manual in archive package/usr/share/doc/fupan; do
  PYTHONDONTWRITEBYTECODE=1 archive/fupan arena knight-race "exec:$manual/examples/python/bot.py" easy --games 1
done
"$root/.ci/quick-start.sh" "$scratch/archive/fupan"
"$root/.ci/quick-start.sh" "$scratch/package/usr/bin/fupan"
