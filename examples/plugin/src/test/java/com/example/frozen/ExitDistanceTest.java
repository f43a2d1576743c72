package com.example.frozen;

import dev.keymaze.core.Heuristic;
import dev.keymaze.testkit.HeuristicContract;

class ExitDistanceTest extends HeuristicContract {
    @Override
    protected Heuristic heuristic() {
        return new ExitDistance();
    }
}
