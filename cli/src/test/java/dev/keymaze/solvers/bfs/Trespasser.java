package dev.keymaze.solvers.bfs;

import ch.qos.logback.classic.Level;
import dev.keymaze.core.cell.StandardType;
import dev.keymaze.io.MapFiles;
import java.util.List;

/** Breaks each rule of the architecture, to show that the rules can fail. */
public final class Trespasser {
    public List<Object> trespass() {
        return List.of(MapFiles.parse("@$"), StandardType.PORTAL, Level.INFO);
    }
}
