# shellcheck shell=bash
# Sourced by .ci/run, to run stages beside one another. A stage is a function.

logs=$(mktemp -d)
declare -A running=()
trap 'stop_stages; rm -rf "$logs"' EXIT

# start STAGE: runs it in the background, and keeps its output for `finish`.
start() {
  # In a process group of its own, so that its servers can be stopped with it.
  set -m
  "$1" </dev/null >"$logs/$1" 2>&1 &
  running[$1]=$!
  set +m
}

# finish STAGE: waits for it, shows its output, and fails if it did.
finish() {
  local status=0
  wait "${running[$1]}" || status=$?
  unset "running[$1]"
  cat "$logs/$1"
  echo "$1 exited with $status; the run has taken $SECONDS s"
  return "$status"
}

stop_stages() {
  local stage
  for stage in "${!running[@]}"; do
    kill -- "-${running[$stage]}" 2>/dev/null || true
  done
  for stage in "${!running[@]}"; do
    wait "${running[$stage]}" || true
    echo "$stage was not awaited, because the run failed elsewhere. It last said:"
    tail -n 5 "$logs/$stage"
  done
}
