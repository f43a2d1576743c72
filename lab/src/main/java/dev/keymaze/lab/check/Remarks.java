package dev.keymaze.lab.check;

import com.google.common.base.CharMatcher;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Position;
import dev.keymaze.core.Terrain;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.Flag;
import dev.keymaze.core.cell.StandardType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/** Finds the cells that a softlock, an unreachable key or a dead door concerns, and puts it in words. */
final class Remarks {
    /** Numbers come first, by value, and then other names by their characters. */
    private static final Comparator<String> NAME_ORDER = Comparator.comparingInt((String name) ->
                    CharMatcher.inRange('0', '9').matchesAllOf(name) ? name.length() : Integer.MAX_VALUE)
            .thenComparing(Comparator.naturalOrder());

    private Remarks() {}

    static List<String> keyNames(Maze maze, long flags) {
        return maze.space().terrain().keyNames(flags).stream()
                .sorted(NAME_ORDER)
                .toList();
    }

    static Finding about(Maze maze, Softlock.Found softlock) {
        Position end = softlock.route().get(softlock.route().size() - 1);
        String what = maze.cellAt(end).features().stream()
                .map(Feature::type)
                .filter(type -> !type.equals(StandardType.FLOOR))
                .map(type -> "the " + type.name().replace("small-", "small ") + " at ")
                .findFirst()
                .orElse("");
        return new Finding(
                "the goal is out of reach after a route of cost " + softlock.cost() + " to " + what + end,
                List.of(end));
    }

    static List<Finding> aboutUnreachableKeys(Maze maze, long lostKeys) {
        List<Finding> findings = new ArrayList<>();
        for (String key : keyNames(maze, lostKeys)) {
            List<Position> copies = copiesOf(maze, key);
            String where = copies.isEmpty() ? "" : " at " + Prose.some(copies);
            findings.add(new Finding(Prose.named(key, "key") + where + " is unreachable", copies));
        }
        return findings;
    }

    static Optional<Finding> aboutDeadDoors(List<Position> doors) {
        if (doors.isEmpty()) {
            return Optional.empty();
        }
        String text = doors.size() == 1 ? "the door at %s never opens" : "the doors at %s never open";
        return Optional.of(new Finding(text.replace("%s", Prose.some(doors)), doors));
    }

    static List<Position> deadDoors(Maze maze, long lostKeys) {
        Terrain terrain = maze.space().terrain();
        Set<String> reachable = Set.copyOf(terrain.keyNames(~lostKeys));
        // A door with no key on the map is compiled as blocked.
        return specialCells(
                maze,
                cell -> (terrain.trait(cell) == Terrain.BLOCKED || (terrain.needs(cell) & lostKeys) != 0)
                        && !doorNames(maze.cellAt(maze.space().grid().position(cell)))
                                .allMatch(reachable::contains));
    }

    static List<Position> copiesOf(Maze maze, String key) {
        Terrain terrain = maze.space().terrain();
        long bit = 1L << terrain.flags().indexOf(Flag.key(key));
        return specialCells(maze, cell -> (terrain.sets(cell) & bit) != 0);
    }

    static Stream<String> doorNames(Cell cell) {
        return cell.features().stream()
                .filter(feature -> feature.type().equals(StandardType.DOOR))
                .flatMap(door -> door.label().stream());
    }

    /** Returns a route only because that is the list of positions that takes four bytes each. */
    private static List<Position> specialCells(Maze maze, IntPredicate wanted) {
        return maze.space()
                .route(Arrays.stream(maze.space().terrain().specialCells())
                        .filter(wanted)
                        .toArray());
    }
}
