# shellcheck shell=bash
# Sourced by each script here: strict mode, the project's root as working folder, and a scratch folder.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

# expect PATTERN COMMAND...: the command must succeed, and all that it prints must match the glob pattern.
expect() {
  local pattern=$1 output
  shift
  output=$("$@") || fail "$* ended with status $?"
  # shellcheck disable=SC2053
  [[ $output == $pattern ]] || fail "$* printed '$output', not '$pattern'"
  echo "ok: $*"
}

# Clones the last commit into a folder, as a user would get it.
clone_into() {
  git clone -q "file://$PWD" "$1"
}
