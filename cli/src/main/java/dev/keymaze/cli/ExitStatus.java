package dev.keymaze.cli;

/** How a run ends. Where several apply, the one declared first wins. */
enum ExitStatus {
    CLOSED_PIPE(141, "the program reading the output closed it"),
    FAULT(70, "a fault in keymaze or in a plugin, or Java did not start"),
    INVALID(2, "bad usage, an invalid map, or a file that cannot be read or written"),
    FINDING(1, "a finding: a faulty level, a rejected route, a wrong answer, or a program that gave none"),
    LIMIT(3, "time, states or memory ran out"),
    UNSUPPORTED(4, "the solver does not take the map"),
    OK(0, "answered; a proof that no route exists is an answer");

    final int code;
    final String meaning;

    ExitStatus(int code, String meaning) {
        this.code = code;
        this.meaning = meaning;
    }

    /** Returns the status of a run that met both. */
    ExitStatus and(ExitStatus other) {
        return compareTo(other) <= 0 ? this : other;
    }
}
