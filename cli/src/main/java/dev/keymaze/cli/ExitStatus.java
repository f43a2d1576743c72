package dev.keymaze.cli;

/** How a run ends, as {@code help.properties} explains. Where several apply, the one declared first wins. */
enum ExitStatus {
    CLOSED_PIPE(141),
    FAULT(70),
    INVALID(2),
    FINDING(1),
    LIMIT(3),
    UNSUPPORTED(4),
    OK(0);

    final int code;

    ExitStatus(int code) {
        this.code = code;
    }

    /** Returns the status of a run that met both. */
    ExitStatus and(ExitStatus other) {
        return compareTo(other) <= 0 ? this : other;
    }
}
