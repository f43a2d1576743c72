# shellcheck shell=sh disable=SC2154
# The end of both POSIX launchers: runs $jar, with the plugins in the folder $plugins if that is not empty.

java=${JAVA_HOME:+$JAVA_HOME/bin/}java
if ! java=$(command -v "$java"); then
  echo "keymaze: needs Java 17 or later, and found none in ${JAVA_HOME:-the PATH}; set JAVA_HOME to a JDK" >&2
  exit 70
fi

# In an ASCII locale, Java cannot open a file whose name is not ASCII.
case $(locale charmap 2>/dev/null) in
  ANSI_X3.4-1968) export LC_ALL=C.UTF-8 ;;
esac

# With -jar, Java would index the jar twice.
main=dev.keymaze.cli.Main

# A class-data archive halves the time to start. It fits one jar and one JDK, told apart by path and inode.
# shellcheck disable=SC2012
pair=$(ls -Li "$java" "$jar" | cksum)
archive=${jar%.jar}-${pair%% *}.jsa

# Records the classes that small maps of the common kinds load. Each class in the archive slows every start a little.
# If this JDK cannot save them, an empty archive says not to try again.
make_archive() {
  find "${jar%/*}" -name 'keymaze-*.jsa*' ! -newer "$jar" -exec rm -f {} +
  trap 'rm -f "$archive.$$"*' EXIT
  trap 'exit 130' HUP INT TERM
  unset JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS
  sample=$archive.$$.map
  echo '5 2  0 0 0 -1 1  0 -1 0 3 0  2 -1 0 -1 -1  -1 -1 0 4 0  -2 0 -1 0 0' >"$sample-1"
  printf '%s\n' 'b.A@.a.B$' '.#.#.#.#.' 'c...C....' >"$sample-2"
  echo '{"legend": {"~": {"type": "floor", "cost": 3}, "k": {"type": "key", "name": "k"}}, "rows": ["@~k.$"]}' >"$sample-3"
  echo '{"legend": {"+": "small-key", "=": "small-door"}, "rows": ["+.@=.+", ".##.#=", "..=..$"]}' >"$sample-4"
  echo '{"moves": "octile", "rows": ["@.#.", "...$"]}' >"$sample-5"
  "$java" "-XX:DumpLoadedClassList=$archive.$$.all" -cp "$jar" "$main" solve --route --show "$sample"-? || return
  # picocli is compiled for Java 5. Such classes are left out if an @ line has them linked in advance.
  grep -v '^@.*picocli' "$archive.$$.all" >"$archive.$$.list" || :
  "$java" -Xshare:dump "-XX:SharedClassListFile=$archive.$$.list" "-XX:SharedArchiveFile=$archive.$$" -cp "$jar" ||
    : >"$archive.$$"
  mv -f "$archive.$$" "$archive"
}

# shellcheck disable=SC3013
if [ -w "${jar%/*}" ] && { [ ! -f "$archive" ] || [ "$jar" -nt "$archive" ]; }; then
  (make_archive) </dev/null >/dev/null 2>&1 || :
fi

# Most runs are over in seconds, so the compilers begin later and inline less: by default they take a third of the time.
compilers='-XX:Tier3InvocationThreshold=500 -XX:FreqInlineSize=100'

# The JVM would write its own warnings to standard output. The options are split at spaces, but not expanded.
run_java() {
  set -f
  # shellcheck disable=SC2086
  exec "$java" -Xlog:disable -XX:+DisplayVMOutputToStderr -XX:-UsePerfData -Dsun.misc.unsafe.memory.access=allow \
    $compilers ${KEYMAZE_JAVA_OPTS-} "-Dkeymaze.plugins=$plugins" "$@"
}

# A JVM that cannot start exits 1, which would read as a finding. So each new set of options and limits is tried first.
options="${KEYMAZE_JAVA_OPTS-}|${JAVA_TOOL_OPTIONS-}|${JDK_JAVA_OPTIONS-}|${_JAVA_OPTIONS-}"
# shellcheck disable=SC3045
settings=$(ulimit -v 2>/dev/null) || :
[ "$options" = '|||' ] || settings=$(echo "$options$settings" | cksum)
started=$archive.started-${settings%% *}
if [ ! -f "$started" ]; then
  if ! complaint=$(run_java --dry-run -cp "$jar" "$main" 2>&1 </dev/null); then
    printf '%s\nkeymaze: %s did not start; it must be Java 17 or later, with valid options\n' "$complaint" "$java" >&2
    exit 70
  fi
  touch "$started" 2>/dev/null || :
fi

set -- -cp "$jar" "$main" "$@"
[ ! -s "$archive" ] || set -- "-XX:SharedArchiveFile=$archive" "$@"
run_java "$@"
