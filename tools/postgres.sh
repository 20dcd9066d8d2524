#!/usr/bin/env bash
# A throwaway PostgreSQL cluster on loopback, for the tests and the benchmark. It asks for no password.
#
#   tools/postgres.sh start FOLDER         makes the cluster if need be, starts it, and prints its URL
#   tools/postgres.sh stop FOLDER          stops it at once, as a crash would
#   tools/postgres.sh follow FOLDER URL    makes it a standby of the cluster at URL, ready to be started
#   tools/postgres.sh promote FOLDER       makes a running standby the primary
#
# POSTGRES_SETTINGS is more options for the server, such as "-c fsync=off".
set -euo pipefail

action=${1:?an action} folder=${2:?a folder for the cluster}
# Debian keeps the server's programs off the path.
for programs in /usr/lib/postgresql/*/bin; do PATH=$programs:$PATH; done

mkdir -p "$folder"
cd "$folder"
# PostgreSQL refuses to run as root.
run=()
if [ "$(id -u)" = 0 ]; then
  chown nobody .
  run=(runuser -u nobody --)
fi

case $action in
start)
  [ -d data ] || "${run[@]}" initdb --no-sync --auth=trust --username=fupan --encoding=UTF8 --locale=C data >/dev/null
  [ -f port ] || python3 -c 'import socket; s = socket.socket(); s.bind(("127.0.0.1", 0)); print(s.getsockname()[1])' >port
  settings="-c port=$(cat port) -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c max_connections=400"
  "${run[@]}" pg_ctl start --wait --silent --pgdata=data --log=log --options="$settings ${POSTGRES_SETTINGS:-}" >/dev/null
  echo "postgres://fupan@127.0.0.1:$(cat port)/postgres"
  ;;
stop) "${run[@]}" pg_ctl stop --silent --pgdata=data --mode=immediate ;;
follow) "${run[@]}" pg_basebackup --dbname="${3:?the URL of the primary}" --pgdata=data --write-recovery-conf --checkpoint=fast --no-sync ;;
promote) "${run[@]}" pg_ctl promote --wait --silent --pgdata=data ;;
*)
  echo "the actions are start, stop, follow and promote" >&2
  exit 2
  ;;
esac
