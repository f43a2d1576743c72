package com.example.frozen;

import dev.keymaze.core.Solver;
import dev.keymaze.testkit.SolverContract;

class IdaStarTest extends SolverContract {
    @Override
    protected Solver solver() {
        return new IdaStar();
    }
}
