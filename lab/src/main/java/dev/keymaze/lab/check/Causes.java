package dev.keymaze.lab.check;

import dev.keymaze.core.Maze;
import dev.keymaze.core.Position;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Terrain;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.Direction;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.StandardType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Says why a level is unsolvable. It starts from what the goal lacks, names the {@linkplain Barriers barrier} before
 * it, and if that is a door goes on to the door's key.
 */
final class Causes {
    static final Finding NO_ROUTE = new Finding("no route meets the goal", List.of());

    /** Of many exits, or many copies of a key, only this many are explained. */
    private static final int MOST_COPIES = 3;

    private final Maze maze;
    private final StateSpace space;
    private final Barriers barriers;
    private final List<String> lostKeys;
    private final List<Finding> findings = new ArrayList<>();
    private final Set<String> explained = new HashSet<>();

    /** The keys being explained: each lies behind the next one's door. */
    private final List<String> chain = new ArrayList<>();

    /** An exit or a key that no play gets to. */
    private record Target(String name, Position at, boolean isKey) {
        @Override
        public String toString() {
            return name + " at " + at;
        }
    }

    private Causes(Maze maze, PlaceGraph graph, Reach reach) {
        this.maze = maze;
        this.space = maze.space();
        this.barriers = new Barriers(maze, graph, reach);
        this.lostKeys = Remarks.keyNames(maze, ~reach.flags());
    }

    static List<Finding> of(Maze maze, PlaceGraph graph, Reach reach) {
        Causes causes = new Causes(maze, graph, reach);
        if (maze.goal().needsExit()
                && Arrays.stream(maze.space().exits()).map(graph.places::of).noneMatch(reach.places()::get)) {
            causes.explainCopies("the exit", maze.exits(), false);
        }
        if (maze.goal().needsKeys()) {
            causes.lostKeys.forEach(causes::explainKey);
        }
        if (causes.findings.isEmpty()) {
            causes.add("each key can be picked up, but no one play collects them all"
                    + (maze.goal().needsExit() ? " and then ends on an exit" : ""));
        }
        return causes.findings;
    }

    private void explainKey(String key) {
        int repeat = chain.indexOf(key);
        if (repeat >= 0) {
            if (repeat < chain.size() - 1) {
                add("the keys "
                        + Prose.and(lostKeys.stream()
                                .filter(chain.subList(repeat, chain.size())::contains)
                                .toList()) + " form a cycle: each lies behind the door of another");
            }
        } else if (explained.add(key)) {
            chain.add(key);
            explainCopies(Prose.named(key, "key"), Remarks.copiesOf(maze, key), true);
            chain.remove(key);
        }
    }

    private void explainCopies(String name, List<Position> copies, boolean isKey) {
        copies.stream().limit(MOST_COPIES).forEach(at -> explain(new Target(name, at, isKey)));
        if (copies.isEmpty()) {
            add("no play picks up " + name); // A plugin's function gives it out.
        } else if (copies.size() > MOST_COPIES) {
            add(noPlayGets(isKey) + name + " in any of its " + copies.size() + " cells");
        }
    }

    private void explain(Target target) {
        int barrier = barriers.before(space.grid().cell(target.at));
        Optional<Position> guard = guardOf(target.at);
        if (maze.cellAt(target.at).has(StandardType.WALL)) {
            add(target + " is inside a wall", target.at);
        } else if (guard.isPresent()) {
            add(target + " is in sight of the guard at " + guard.get(), target.at, guard.get());
        } else if (barrier == Barriers.WALLED_OFF && !mayMissAWay()) {
            add(target + " is walled off from the start", target.at);
        } else if (barrier > 0) {
            explainShutCell(target, space.grid().position(barrier));
        } else if (barrier < Barriers.NO_BARRIER
                && maze.cellAt(space.grid().position(-barrier)).has(StandardType.ONE_WAY)) {
            Position arrow = space.grid().position(-barrier);
            add(target + " lies beyond the one-way at " + arrow + ", which points another way", target.at, arrow);
        } else {
            add(noPlayGets(target.isKey) + target, target.at);
        }
    }

    /** With a plugin's rules, the walker may stand on a key and still not have it. */
    private static String noPlayGets(boolean isKey) {
        return isKey ? "no play picks up " : "no play gets to ";
    }

    private void explainShutCell(Target target, Position at) {
        Cell cell = maze.cellAt(at);
        Optional<Position> guard = guardOf(at);
        Optional<String> deadDoor = Remarks.doorNames(cell)
                .filter(key -> lostKeys.contains(key) || !maze.keys().contains(key))
                .findFirst();
        String behind = target + (at.equals(target.at) ? " lies under " : " lies behind ");
        if (guard.isPresent()) {
            add(behind + "the guard at " + guard.get() + ", whose sight blocks the way", target.at, guard.get());
        } else if (deadDoor.isPresent()) {
            String key = deadDoor.get();
            String door = behind + Prose.named(key, "door") + " at " + at;
            if (lostKeys.contains(key)) {
                add(
                        chain.indexOf(key) == chain.size() - 1 && !chain.isEmpty() ? door + ", its own door" : door,
                        target.at,
                        at);
                explainKey(key);
            } else {
                add(door + ", which has no key on the map", target.at, at);
            }
        } else {
            add(behind + describeLock(cell, at), target.at, at);
        }
    }

    /** With several locks on one cell, none of them alone need be to blame. */
    private String describeLock(Cell cell, Position at) {
        List<Feature> locks = Barriers.locks(cell);
        if (locks.size() == 1 && !maze.isWatched(at.row(), at.column())) {
            String name = locks.get(0).label().orElse("");
            if (cell.has(StandardType.SMALL_DOOR)) {
                return "the small door at " + at + ", and there are too few small keys: no play gets there with one";
            } else if (cell.has(StandardType.DOOR)) {
                return Prose.named(name, "door") + " at " + at + ", and no play gets there with its key";
            } else if (cell.has(StandardType.GATE)) {
                return Prose.named(name, "gate") + " at " + at + ", and no play gets there while it is open";
            }
        }
        return "the cell at " + at + ", which no play can enter";
    }

    private Optional<Position> guardOf(Position at) {
        return Stream.concat(Stream.of(at), Arrays.stream(Direction.values()).map(at::step))
                .filter(near -> space.grid().contains(near.row(), near.column()))
                .filter(near -> maze.cellAt(near).has(StandardType.GUARD))
                .findFirst();
    }

    /** The ghost takes no jump to a blocked cell, and cannot tell a plugin's shut cell from a wall. */
    private boolean mayMissAWay() {
        return Arrays.stream(space.terrain().specialCells())
                .filter(cell -> space.terrain().trait(cell) == Terrain.BLOCKED)
                .mapToObj(cell -> maze.cellAt(space.grid().position(cell)))
                .flatMap(cell -> cell.features().stream().map(Feature::type))
                .anyMatch(type -> type.equals(StandardType.PORTAL) || !(type instanceof StandardType));
    }

    private void add(String text, Position... cells) {
        findings.add(new Finding(text, Arrays.stream(cells).distinct().toList()));
    }
}
