package dev.keymaze.solvers.astar.keygraph;

import dev.keymaze.core.collect.Memory;

/** Memory for a part of the search that ends before the rest, and is then given back all at once. */
final class Loan implements Memory {
    private final Memory lender;
    private long owed;

    Loan(Memory lender) {
        this.lender = lender;
    }

    @Override
    public void charge(long bytes) {
        lender.charge(bytes);
        owed += bytes;
    }

    long owed() {
        return owed;
    }

    void repay() {
        charge(-owed);
    }
}
