#!/usr/bin/env bash
# Builds a release archive and a Debian package for this machine's kind of processor, and the stand-alone checker.
# Usage: package.sh [FOLDER [PROGRAM]]
# FOLDER is ./dist by default. Without PROGRAM, it builds one. It needs Debian's dpkg-dev.
set -euo pipefail
umask 022
root=$(realpath "$(dirname "$0")/..")
mkdir -p "${1:-dist}"
output=$(realpath "${1:-dist}")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

if (($# > 1)); then
  program=$(realpath "$2")
else
  cargo install --locked --path "$root" --root "$scratch"
  program=$scratch/bin/fupan
fi
version=$("$program" --version | cut -d ' ' -f 2)
archive_name=fupan-$version-linux-$(uname -m)
architecture=$(dpkg --print-architecture)
package_name=fupan_${version}_$architecture.deb

copy_manual() {
  mkdir -p "$1"
  cp -r "$root"/{README.md,LICENSE,docs,openapi} "$1"
  install -D --target-directory "$1/examples/python" "$root"/examples/python/*.py
}

build_archive() {
  local folder=$scratch/$archive_name
  copy_manual "$folder"
  install --strip "$program" "$folder/fupan"
  cp "$root"/packaging/fupan.{service,default} "$folder"
  tar --create --gzip --sort=name --owner=0 --group=0 \
    --file "$output/$archive_name.tar.gz" --directory "$scratch" "$archive_name"
}

# The packages that hold the shared libraries which the program needs, with their least versions.
library_packages() (
  # dpkg-shlibdeps runs only beside a debian/control.
  cd "$scratch"
  touch debian/control
  dpkg-shlibdeps -O debian/fupan/usr/bin/fupan | sed 's/^shlibs:Depends=//'
)

build_package() {
  local folder=$scratch/debian/fupan libraries
  copy_manual "$folder/usr/share/doc/fupan"
  cp "$root/LICENSE" "$folder/usr/share/doc/fupan/copyright"
  install -D --strip "$program" "$folder/usr/bin/fupan"
  install -D --mode 644 "$root/packaging/fupan.service" "$folder/lib/systemd/system/fupan.service"
  install -D --mode 644 "$root/packaging/fupan.default" "$folder/etc/default/fupan"
  install -D --target-directory "$folder/DEBIAN" "$root"/packaging/debian/*
  echo /etc/default/fupan >"$folder/DEBIAN/conffiles"
  libraries=$(library_packages)
  cat >"$folder/DEBIAN/control" <<CONTROL
Package: fupan
Version: $version
Architecture: $architecture
Maintainer: The Fupan project
Installed-Size: $(du --summarize --block-size=1K "$folder" | cut -f 1)
Depends: $libraries, init-system-helpers
Section: games
Priority: optional
Description: game server for classes, tournaments and apps
 Fupan serves board and card games to a browser or over a REST API.
 It keeps every move, and every finished game gives a replay that
 can be checked offline.
CONTROL
  dpkg-deb --root-owner-group -Zgzip --build "$folder" "$output/$package_name" >/dev/null
}

build_archive
build_package
cd "$output"
"$program" checker --output fupan-checker.html
sha256sum "$archive_name.tar.gz" "$package_name" fupan-checker.html | tee SHA256SUMS
