package com.example.textbook;

import dev.keymaze.core.Solver;
import dev.keymaze.testkit.SolverContract;

class BreadthFirstTest extends SolverContract {
    @Override
    protected Solver solver() {
        return new BreadthFirst();
    }
}
