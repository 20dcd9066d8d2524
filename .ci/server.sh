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

stop_server() {
  [ -n "$server_pid" ] || return 0
  kill "$server_pid"
  wait "$server_pid"
  server_pid=
}
