package example;

import dev.keymaze.core.Maze;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Solvers;
import dev.keymaze.io.MapFiles;
import java.io.IOException;
import java.nio.file.Path;

/** Solves the sample map. Run it from keymaze's root folder. */
public final class Main {
    private Main() {}

    public static void main(String[] args) throws IOException {
        Maze maze = MapFiles.read(Path.of("examples/maps/sindiga.txt"));
        Outcome outcome = Solvers.named("auto").solve(maze);
        if (outcome instanceof Outcome.Solved solved) {
            System.out.println(solved.cost() + " " + solved.route());
        }
    }
}
