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
