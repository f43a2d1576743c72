package dev.keymaze.cli;

import dev.keymaze.core.Maze;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.RouteFile;
import java.util.Map;
import java.util.Optional;

/** What {@code --holding} and {@code --after} say of a game in progress. */
record HeadStart(Map<String, Long> holding, Optional<MapSource> route) {
    boolean isNone() {
        return holding.isEmpty() && route.isEmpty();
    }

    /** Returns what is left of a maze. The route may use what is held. */
    Maze restOf(Maze maze) {
        Maze rest = maze;
        for (Map.Entry<String, Long> held : holding.entrySet()) {
            rest = rest.holding(held.getKey(), held.getValue());
        }
        return route.isEmpty() ? rest : rest.after(RouteFile.read(route.get(), rest));
    }
}
