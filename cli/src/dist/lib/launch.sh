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

# A class-data archive halves the time to start. It fits one jar and one JDK, told apart by path and inode.
# shellcheck disable=SC2012
pair=$(ls -Li "$java" "$jar" | cksum)
archive=${jar%.jar}-${pair%% *}.jsa

# Records the classes that a small solve loads. If it fails, an empty archive says not to try again.
make_archive() {
  find "${jar%/*}" -name 'keymaze-*.jsa' ! -newer "$jar" -exec rm -f {} +
  trap 'rm -f "$archive.$$"*' EXIT
  trap 'exit 130' HUP INT TERM
  unset JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS
  echo '5 2  0 0 0 -1 1  0 -1 0 3 0  2 -1 0 -1 -1  -1 -1 0 4 0  -2 0 -1 0 0' >"$archive.$$.txt"
  "$java" "-XX:DumpLoadedClassList=$archive.$$.all" -jar "$jar" solve "$archive.$$.txt" || :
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

set -- "-Dkeymaze.plugins=$plugins" -jar "$jar" "$@"
[ ! -s "$archive" ] || set -- "-XX:SharedArchiveFile=$archive" "$@"

# The JVM would write its own warnings to standard output. The options are split at spaces, but not expanded.
set -f
# shellcheck disable=SC2086
exec "$java" -Xlog:disable -XX:+DisplayVMOutputToStderr -XX:-UsePerfData ${KEYMAZE_JAVA_OPTS-} "$@"
