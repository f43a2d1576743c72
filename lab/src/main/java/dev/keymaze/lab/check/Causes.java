package dev.keymaze.lab.check;

import dev.keymaze.core.Budget;
import dev.keymaze.core.Goal;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.Position;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Terrain;
import dev.keymaze.core.Trade;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.StandardType;
import dev.keymaze.graph.LegGraph;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Says why a level is unsolvable. It starts from what the goal lacks, names the {@linkplain Barriers barrier} before
 * it, and if that is a door or a lock goes on to what would open it.
 */
final class Causes {
    static final Finding NO_ROUTE = new Finding("no route meets the goal", List.of());

    /** Of many exits, or many copies of a key, only this many are explained. */
    private static final int MOST_COPIES = 3;

    private static final Set<CellType> LOCKS =
            Set.of(StandardType.DOOR, StandardType.SMALL_DOOR, StandardType.LOCK, StandardType.GATE);

    private final Maze maze;
    private final StateSpace space;
    private final LevelContents contents;
    private final ReachSearch play;
    private final Barriers barriers;
    private final List<String> lostKeys;
    private final List<Finding> findings = new ArrayList<>();
    private final Set<String> explained = new HashSet<>();

    private final BitSet explainedItems = new BitSet();
    private Optional<Position> firstUnpaidLock = Optional.empty();

    /** The keys being explained: each lies behind the next one's door. */
    private final List<String> chain = new ArrayList<>();

    /** An exit, a key or an item that no play gets to. */
    private record Target(String name, Position at, boolean isPickedUp) {
        @Override
        public String toString() {
            return name + " at " + at;
        }
    }

    Causes(LevelModel level, Budget budget) {
        this.maze = level.maze;
        this.space = maze.space();
        this.contents = new LevelContents(maze);
        // Only a teleport or a rule for steps can keep play off floor that lies beside it.
        boolean floorMatters =
                space.facts().hasStepRules() || space.terrain().teleports().count() > 0;
        int[] wanted = IntStream.range(LegGraph.END + 1, level.graph.sketch.marked())
                .map(level.graph::markedCell)
                .filter(cell -> floorMatters || level.graph.cell(level.graph.placeOf(cell)) == cell)
                .toArray();
        this.play = new ReachSearch(level, space.terrain().keyFlags(), wanted, budget);
        this.barriers = new Barriers(maze, contents, play, budget);
        this.lostKeys = contents.keyNames(~play.flags());
        if (maze.goal() == Goal.EXIT
                || (maze.goal().needsExit() && Arrays.stream(space.exits()).noneMatch(play::getsOnto))) {
            explainCopies("the exit", maze.exits(), false);
        }
        if (maze.goal().needsKeys()) {
            lostKeys.forEach(this::explainKey);
        }
        if (findings.isEmpty()) {
            add("each key can be picked up, but no one play collects them all"
                    + (maze.goal().needsExit() ? " and then ends on an exit" : ""));
        }
    }

    List<Finding> findings() {
        return findings;
    }

    /** Returns the first lock that is blamed because no play brings enough to it. */
    Optional<Position> firstUnpaidLock() {
        return firstUnpaidLock;
    }

    private void explainKey(String key) {
        int repeat = chain.indexOf(key);
        if (repeat >= 0) {
            if (repeat < chain.size() - 1) {
                add("the keys "
                        + Phrases.and(lostKeys.stream()
                                .filter(chain.subList(repeat, chain.size())::contains)
                                .toList()) + " form a cycle: each lies behind the door of another");
            }
        } else if (explained.add(key)) {
            chain.add(key);
            explainCopies(Phrases.named(key, "key"), contents.copiesOf(key), true);
            chain.remove(key);
        }
    }

    private void explainCopies(String name, List<Position> copies, boolean isPickedUp) {
        copies.stream().limit(MOST_COPIES).forEach(at -> explain(new Target(name, at, isPickedUp)));
        if (copies.isEmpty()) {
            add("no play picks up " + name); // A plugin's function gives it out.
        } else if (copies.size() > MOST_COPIES) {
            add(noPlayGets(isPickedUp) + name + " in any of its " + copies.size() + " cells");
        }
    }

    private void explain(Target target) {
        int barrier = barriers.before(space.grid().cell(target.at));
        Optional<Position> guard = maze.watcherOf(target.at);
        if (maze.cellAt(target.at).has(StandardType.WALL)) {
            add(target + " is inside a wall", target.at);
        } else if (guard.isPresent()) {
            add(target + " is in sight of " + thingAt(guard.get()), target.at, guard.get());
        } else if (barrier == Barriers.WALLED_OFF && !mayMissAWay()) {
            add(target + " is walled off from the start", target.at);
        } else if (barrier > 0) {
            explainShutCell(target, space.grid().position(barrier));
        } else if (barrier < Barriers.NO_BARRIER) {
            explainStepRule(target, space.grid().position(-barrier));
        } else {
            add(noPlayGets(target.isPickedUp) + target, target.at);
        }
    }

    /** With a plugin's rules, the walker may stand on a key and still not have it. */
    private static String noPlayGets(boolean isPickedUp) {
        return isPickedUp ? "no play picks up " : "no play gets to ";
    }

    private void explainStepRule(Target target, Position at) {
        Cell cell = maze.cellAt(at);
        String rule = cell.has(StandardType.ONE_WAY)
                ? "the one-way at " + at + ", which points another way"
                : Phrases.thingIn(cell, type -> type.equals(StandardType.TELEPORT) || !(type instanceof StandardType))
                        + " at " + at + ", which no play gets past";
        add(target + " lies beyond " + rule, target.at, at);
    }

    private void explainShutCell(Target target, Position at) {
        Cell cell = maze.cellAt(at);
        Optional<Position> guard = maze.watcherOf(at);
        Optional<String> deadDoor = LevelContents.doorNames(cell)
                .filter(key -> lostKeys.contains(key) || !maze.keys().contains(key))
                .findFirst();
        String behind = target + (at.equals(target.at) ? " lies under " : " lies behind ");
        if (cell.has(StandardType.WALL)) {
            add(behind + thingAt(at) + ", which is drawn over a wall", target.at, at);
        } else if (guard.isPresent()) {
            add(behind + thingAt(guard.get()) + ", whose sight blocks the way", target.at, guard.get());
        } else if (deadDoor.isPresent()) {
            String key = deadDoor.get();
            String door = behind + Phrases.named(key, "door") + " at " + at;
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
            contents.lockAt(space.grid().cell(at)).ifPresent(price -> explainItem(price.item()));
        }
    }

    /** With several locks on one cell, none of them alone need be to blame. */
    private String describeLock(Cell cell, Position at) {
        Optional<Trade> price = contents.lockAt(space.grid().cell(at));
        long locks = cell.features().stream()
                .filter(feature -> isLock(feature.type()))
                .count();
        if (locks == 1 && price.isPresent()) {
            String item = space.terrain().items().names().get(price.get().item());
            int count = price.get().count();
            firstUnpaidLock = firstUnpaidLock.or(() -> Optional.of(at));
            return thingAt(at) + ", and there " + Phrases.areTooFew(item) + ": no play gets there with "
                    + (count == 1 ? "one" : count);
        } else if (locks == 1 && cell.has(StandardType.DOOR)) {
            return thingAt(at) + ", and no play gets there with its key";
        } else if (locks == 1 && cell.has(StandardType.GATE)) {
            return thingAt(at) + ", and no play gets there while it is open";
        }
        return (locks > 1 ? "the cell at " + at : thingAt(at)) + ", which no play can enter";
    }

    private void explainItem(int item) {
        if (!explainedItems.get(item)) {
            explainedItems.set(item);
            String name = "the " + Phrases.item(space.terrain().items().names().get(item));
            contents.giving(item, contents.missedBy(play, true)).stream()
                    .limit(MOST_COPIES)
                    .forEach(at -> explain(new Target(name, at, true)));
        }
    }

    /** Names the lock, the guard or the plugin's type in a cell. */
    private String thingAt(Position at) {
        return Phrases.thingIn(maze.cellAt(at), type -> isLock(type) || type.equals(StandardType.GUARD)) + " at " + at;
    }

    private static boolean isLock(CellType type) {
        return LOCKS.contains(type) || !(type instanceof StandardType);
    }

    /** The ghost takes no jump to a blocked cell, nor a diagonal step where there are thin walls. */
    private boolean mayMissAWay() {
        return (maze.moves() == Neighbourhood.KING && space.facts().hasStepRules())
                || Arrays.stream(space.terrain().specialCells())
                        .filter(cell -> space.terrain().trait(cell) == Terrain.BLOCKED)
                        .mapToObj(cell -> maze.cellAt(space.grid().position(cell)))
                        .flatMap(cell -> cell.features().stream().map(Feature::type))
                        .anyMatch(type -> type.equals(StandardType.PORTAL) || !(type instanceof StandardType));
    }

    private void add(String text, Position... cells) {
        findings.add(new Finding(text, Arrays.stream(cells).distinct().toList()));
    }
}
