# shellcheck shell=bash
# Sourced by checks that need a real server. It gives them a scratch folder, $scratch.

scratch=$(mktemp -d)
server_pid=
trap 'stop_server; rm -rf "$scratch"' EXIT

# start_server PROGRAM [FLAG...]: serves on a free port of loopback, and exports its URL.
start_server() {
  mkfifo "$scratch/greeting"
  "$@" --listen 127.0.0.1:0 --database "$scratch/fupan.db" >"$scratch/greeting" &
  server_pid=$!
  read -r greeting <"$scratch/greeting"
  export URL=${greeting##* } no_proxy=127.0.0.1
}

# make_venv NAME...: makes ./venv, with the packages in each .ci/NAME-requirements.txt.
make_venv() {
  local name lists=()
  for name; do lists+=(-r "$(dirname "${BASH_SOURCE[0]}")/$name-requirements.txt"); done
  python3 -m venv venv
  venv/bin/pip install --quiet --disable-pip-version-check --no-compile "${lists[@]}"
}

stop_server() {
  [ -n "$server_pid" ] || return 0
  kill "$server_pid"
  wait "$server_pid"
  server_pid=
}
