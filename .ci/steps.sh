# Shared by the scripts beside it.

# Runs a command between a heading and the seconds that it took.
step() {
  local start=$SECONDS status=0
  printf '\n== %s\n' "$*"
  "$@" || status=$?
  printf '== %s after %d s: %s\n' "$( ((status == 0)) && echo ok || echo FAILED)" $((SECONDS - start)) "$*"
  return "$status"
}

has() { command -v "$1" >/dev/null; }

failed=()

# Runs two functions side by side, prints the second one's output last, and adds the names of any that fail to `failed`.
together() {
  local log pid
  log=$(mktemp)
  # In a process group of its own, so that all of it can be ended if this script is.
  set -m
  "$2" >"$log" 2>&1 </dev/null &
  pid=$!
  set +m
  trap "kill -- -$pid 2>/dev/null || true; rm -f '$log'" EXIT
  "$1" || failed+=("$1")
  wait "$pid" || failed+=("$2")
  cat "$log"
  rm -f "$log"
  trap - EXIT
}
