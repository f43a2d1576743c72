package dev.keymaze.lab.check;

import static java.util.stream.Collectors.joining;

import dev.keymaze.core.Budget;
import dev.keymaze.core.Goal;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.Position;
import dev.keymaze.core.RuleKind;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Terrain;
import dev.keymaze.core.Trade;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.Flag;
import dev.keymaze.core.cell.StandardType;
import dev.keymaze.core.terrain.CompiledTerrain;
import dev.keymaze.graph.LegGraph;
import dev.keymaze.lab.check.Barriers.Barrier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Says why a level is unsolvable. It starts from what the goal lacks and names the {@linkplain Barriers barrier} before
 * it. From there it goes on to what would open the barrier: a flag that no play turns on, or a {@link Shortage} of items.
 */
final class Causes {
    static final Finding NO_ROUTE = new Finding("no route meets the goal", List.of());

    /** Of many exits, or many copies of a key, only this many are explained. */
    private static final int MOST_COPIES = 3;

    private static final Set<CellType> LOCKS =
            Set.of(StandardType.DOOR, StandardType.SMALL_DOOR, StandardType.LOCK, StandardType.GATE);

    private final Maze maze;
    private final StateSpace space;
    private final Budget budget;
    private final LevelContents contents;
    private final ReachSearch play;
    private final Barriers barriers;
    private final List<Finding> findings = new ArrayList<>();

    /** The flags, the items and the sets of lacking items that have had their turn. */
    private final Set<Object> explained = new HashSet<>();

    /** The flags being explained: each lies behind a barrier that requires the next. */
    private final List<Flag> chain = new ArrayList<>();

    private @Nullable Map<String, Long> lackingToWin;

    /** An exit, a flag or an item and where it is, with the verb for what no play does to it. */
    private record Target(String name, String verb, Position at) {}

    Causes(LevelModel level, Budget budget) {
        this.maze = level.maze;
        this.space = maze.space();
        this.budget = budget;
        this.contents = new LevelContents(maze);
        int[] terminals = IntStream.range(LegGraph.END + 1, level.graph.sketch.terminals())
                .map(level.graph::terminalCell)
                .toArray();
        int flags = space.terrain().flags().size();
        this.play = new ReachSearch(level, flags == 0 ? 0 : -1L >>> (Long.SIZE - flags), terminals, budget);
        this.barriers = new Barriers(level, contents, play, budget);
        if (maze.goal() == Goal.EXIT
                || (maze.goal().needsExit() && Arrays.stream(space.exits()).noneMatch(play::getsOnto))) {
            explainCopies("the exit", "gets to", maze.exits());
        }
        if (maze.goal().needsKeys()) {
            contents.keyNames(~play.flags()).forEach(key -> explainFlag(Flag.key(key)));
        }
        if (maze.goal().needsItems()) {
            space.terrain().items().names().forEach(this::explainItem);
        }
        if (findings.isEmpty()) {
            add("each " + (maze.goal().needsItems() ? "item" : "key")
                    + " can be picked up, but no one play collects them all"
                    + (maze.goal().needsExit() ? " and then ends on an exit" : ""));
            explainShortage(List.of(), "");
        }
    }

    List<Finding> findings() {
        return findings;
    }

    private void explainFlag(Flag flag) {
        int repeat = chain.indexOf(flag);
        if (repeat < 0 && explained.add(flag)) {
            chain.add(flag);
            explainCopies(Phrases.flag(flag), flag.isKey() ? "picks up" : "turns on", contents.providing(flag));
            chain.remove(flag);
        } else if (repeat >= 0 && repeat < chain.size() - 1) {
            add(Phrases.flags(chain.subList(repeat, chain.size()))
                    + " form a cycle: each lies behind the door of another");
        }
    }

    private void explainCopies(String name, String verb, List<Position> copies) {
        copies.stream().limit(MOST_COPIES).forEach(at -> explain(new Target(Phrases.at(maze, name, at), verb, at)));
        if (copies.isEmpty()) {
            add("no play " + verb + " " + name); // A plugin's function gives it out.
        } else if (copies.size() > MOST_COPIES) {
            add("no play " + verb + " " + name + " in any of its " + copies.size() + " cells");
        }
    }

    private void explain(Target target) {
        int cell = space.grid().cell(target.at);
        if (maze.cellAt(target.at).has(StandardType.WALL)) {
            add(target.name + " is inside a wall", target.at);
        } else if (maze.isWatched(target.at.row(), target.at.column())) {
            Position guard = maze.watcherOf(target.at).orElseThrow();
            String is = guard.equals(target.at) ? " lies under " : " is in sight of ";
            add(target.name + is + watcherAt(guard), target.at, guard);
        } else if (barriers.isWalledOff(cell) && !mayMissAWay()) {
            add(target.name + " is walled off from the start", target.at);
        } else {
            barriers.before(cell)
                    .ifPresentOrElse(
                            barrier -> explainBarrier(target, barrier),
                            () -> add("no play " + target.verb + " " + target.name, target.at));
        }
    }

    private void explainBarrier(Target target, Barrier barrier) {
        Position at = space.grid().position(barrier.cell());
        // A door that is sometimes in sight is still a door.
        boolean isAlways = maze.isWatched(at.row(), at.column());
        Optional<Position> guard =
                isAlways || !(barrier.isMeantToOpen() || barrier.isSide()) ? maze.watcherOf(at) : Optional.empty();
        String lies = target.name
                + (barrier.isSide() ? " lies beyond " : at.equals(target.at) ? " lies under " : " lies behind ");
        if (maze.cellAt(at).has(StandardType.WALL)) {
            add(lies + thingAt(at) + ", which is drawn over a wall", target.at, at);
        } else if (guard.isPresent()) {
            boolean isHazard = maze.cellAt(guard.get()).has(StandardType.HAZARD);
            String where = at.equals(guard.get()) ? "" : " at " + maze.atlas().describe(at);
            String why = isAlways && !isHazard ? ", whose sight blocks the way" : ", which no play gets past" + where;
            add(lies + watcherAt(guard.get()) + why, target.at, guard.get());
        } else if (barrier.lacking().isPresent()) {
            Flag flag = barrier.lacking().get();
            boolean isOnTheMap = space.terrain().flags().contains(flag);
            add(lies + describeLack(barrier, at, flag, isOnTheMap), target.at, at);
            if (isOnTheMap) {
                explainFlag(flag);
            }
        } else if (barrier.isSide()) {
            add(lies + describeSide(barrier, at), target.at, at);
            if (barrier.isMeantToOpen()) {
                explainShortage(List.of(target.at), "");
            }
        } else {
            Optional<String> watched = maze.watcherOf(at).map(watcher -> "; it is watched by " + watcherAt(watcher));
            add(lies + describeLock(at) + watched.orElse(""), target.at, at);
            String item = contents.lockAt(barrier.cell()).map(contents::itemOf).orElse("");
            explainShortage(List.of(at), item);
        }
    }

    private String describeLack(Barrier barrier, Position at, Flag flag, boolean isOnTheMap) {
        boolean isOwn = !chain.isEmpty() && chain.get(chain.size() - 1).equals(flag);
        String ending = isOwn ? ", its own door" : "";
        boolean isDoor = maze.cellAt(at).features().stream()
                .anyMatch(door -> door.type().equals(StandardType.DOOR)
                        && flag.equals(Flag.key(door.label().orElseThrow())));
        if (isDoor && !barrier.isSide()) {
            return Phrases.at(maze, Phrases.named(String.valueOf(flag.name()), "door"), at)
                    + (isOnTheMap ? ending : ", which has no key on the map");
        }
        return (barrier.isSide() ? sideAt(at) : thingAt(at)) + ", which needs " + Phrases.flag(flag)
                + (isOnTheMap ? "" : ", but nothing on the map provides it");
    }

    private String describeSide(Barrier barrier, Position at) {
        return maze.cellAt(at).has(StandardType.ONE_WAY) && !barrier.isMeantToOpen()
                ? Phrases.at(maze, "the one-way", at) + ", which points another way"
                : sideAt(at) + ", which no play gets past";
    }

    /** With several locks on one cell, or a guard too, none of them alone need be to blame. */
    private String describeLock(Position at) {
        Cell cell = maze.cellAt(at);
        Optional<Trade> price = contents.lockAt(space.grid().cell(at));
        long locks = (maze.watcherOf(at).isPresent() ? 1 : 0)
                + cell.features().stream()
                        .filter(feature -> isObstacle(feature.type()))
                        .count();
        if (locks == 1 && price.isPresent()) {
            int count = price.get().count();
            return thingAt(at) + ", and there " + Phrases.areTooFew(contents.itemOf(price.get()))
                    + ": no play gets there with " + (count == 1 ? "one" : count);
        } else if (locks == 1 && cell.has(StandardType.DOOR)) {
            return thingAt(at) + ", and no play gets there with its key";
        } else if (locks == 1 && cell.has(StandardType.GATE)) {
            return thingAt(at) + ", and no play gets there while it is open" + timerOf(at);
        }
        return (locks > 1 ? Phrases.at(maze, "the cell", at) : thingAt(at)) + ", which no play can enter";
    }

    /** Names the nearest timer that opens a cell, if any does. */
    private String timerOf(Position gate) {
        CompiledTerrain terrain = CompiledTerrain.of(space);
        long flag = Long.lowestOneBit(
                terrain.needs(space.grid().cell(gate)) & terrain.flagTable().timed());
        return contents.where(cell -> terrain.kind(cell).movesOf(flag) > 0 && play.getsOnto(cell)).stream()
                .min(Comparator.comparingInt(
                        at -> Math.abs(at.row() - gate.row()) + Math.abs(at.column() - gate.column())))
                .map(at -> {
                    int moves = terrain.kind(space.grid().cell(at)).movesOf(flag);
                    String timer = thingAt(at, Set.of(StandardType.TIMER));
                    return ": " + timer + " runs out after " + moves + " " + Phrases.items("move", moves);
                })
                .orElse("");
    }

    private String watcherAt(Position at) {
        return thingAt(at, Set.of(StandardType.GUARD, StandardType.HAZARD));
    }

    /**
     * Says which items are short, with the numbers, and goes on to those of them that no play takes.
     *
     * @param blocked the cell to get to instead of the goal, if the level has some other fault as well
     * @param asked the item that the barrier itself asks for, or the empty string. It is blamed only if more of no other
     *     would do, since too few chips at the last lock may come of too few keys to fetch them with.
     */
    private void explainShortage(List<Position> blocked, String asked) {
        Map<String, Stock> stocks = Stock.ofEachItem(contents, space, play, barriers);
        Map<String, Long> most = new LinkedHashMap<>();
        stocks.values().stream()
                .sorted(Comparator.comparing((Stock stock) -> !stock.item().equals(asked))
                        .thenComparingLong(stock -> stock.price() - stock.inReach()))
                // Twice the price of all the locks lets a toll be paid on the way back too.
                .forEach(stock -> most.put(stock.item(), 2 * stock.price()));
        if (lackingToWin == null) {
            lackingToWin = Shortage.of(maze, most, budget);
        }
        List<Position> aim = lackingToWin.isEmpty() ? blocked : List.of();
        Map<String, Long> lacking =
                aim.isEmpty() ? lackingToWin : Shortage.of(maze.withExits(aim, Goal.EXIT), most, budget);
        boolean isNews = !lacking.isEmpty() && explained.add(lacking.keySet());
        if (!lacking.containsKey(asked)) {
            explainItem(asked);
        }
        if (isNews) {
            String have = lacking.keySet().stream()
                    .map(item -> String.valueOf(stocks.get(item)))
                    .collect(joining(", and "));
            String more = Phrases.and(lacking.entrySet().stream()
                    .map(lack -> lack.getValue() + " more " + Phrases.items(lack.getKey(), lack.getValue()))
                    .toList());
            String gain = aim.isEmpty()
                    ? " would make it solvable"
                    : " would open the way to " + maze.atlas().describe(aim.get(0));
            findings.add(new Finding("the level has " + have + ": " + more + gain, aim));
            lacking.keySet().forEach(this::explainItem);
        }
    }

    /** Of the copies that lie behind one barrier, the first speaks for all. */
    private void explainItem(String item) {
        if (explained.add(item)) {
            Set<Optional<Barrier>> blamed = new HashSet<>();
            for (Position at : contents.giving(item, contents.missedBy(play, true))) {
                if (blamed.size() < MOST_COPIES
                        && blamed.add(barriers.before(space.grid().cell(at)))) {
                    explain(new Target(Phrases.at(maze, "the " + Phrases.item(item), at), "picks up", at));
                }
            }
        }
    }

    /** Names the lock, the guard or the plugin's type in a cell. */
    private String thingAt(Position at) {
        return Phrases.thingAt(maze, at, Causes::isObstacle);
    }

    /** Names what in a cell bears on the steps out of it. */
    private String sideAt(Position at) {
        return thingAt(at, Set.of(StandardType.TELEPORT));
    }

    /** Names what in a cell is of one of some standard types, or of a plugin's. */
    private String thingAt(Position at, Set<CellType> types) {
        return Phrases.thingAt(maze, at, type -> types.contains(type) || isPlugins(type));
    }

    private static boolean isObstacle(CellType type) {
        return LOCKS.contains(type) || type.equals(StandardType.GUARD) || isPlugins(type);
    }

    private static boolean isPlugins(CellType type) {
        return !(type instanceof StandardType);
    }

    /** The relaxation has no jump to or from a blocked cell, and not every diagonal step where there are thin walls. */
    private boolean mayMissAWay() {
        return (maze.moves() == Neighbourhood.KING && space.facts().has(RuleKind.STEP_RULES))
                || contents.where(cell -> space.terrain().trait(cell) == Terrain.BLOCKED).stream()
                        .flatMap(at -> maze.cellAt(at).features().stream().map(Feature::type))
                        .anyMatch(type -> type.equals(StandardType.PORTAL) || isPlugins(type));
    }

    private void add(String text, Position... cells) {
        findings.add(new Finding(text, Arrays.stream(cells).distinct().toList()));
    }
}
