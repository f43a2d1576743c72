package dev.keymaze.testkit;

import dev.keymaze.core.Goal;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Direction;
import dev.keymaze.testkit.Exploration.Edge;
import dev.keymaze.testkit.Square.Values;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;

/**
 * The rules of the standard cell types and {@code ice}, written a second time, as plainly as possible. It goes by type
 * names and never looks at the compiled maze, so it shares no fault with the solvers. It is slow: keep to maps with
 * some thousands of states.
 */
public final class Oracle {
    /**
     * One move, or a whole route.
     *
     * @param to the state that it ends in
     * @param cost what it costs
     * @param cells the cells that it enters
     */
    public record Walk(Walker to, long cost, List<Position> cells) {}

    private final Maze maze;
    private final Set<String> withheld;
    private final Map<Position, Square> squares = new LinkedHashMap<>();
    private final Set<Position> blocked = new HashSet<>();
    private final Set<String> keyNames = new HashSet<>();
    private final Map<String, Set<Position>> portals = new HashMap<>();

    private Oracle(Maze maze, Set<String> withheld) {
        this.maze = maze;
        this.withheld = withheld;
        for (int row = 1; row <= maze.rows(); row++) {
            for (int column = 1; column <= maze.columns(); column++) {
                survey(new Position(row, column), new Square(maze.cellAt(row, column)));
            }
        }
    }

    /**
     * Returns the oracle for a maze.
     *
     * @throws IllegalArgumentException if the maze has a cell type other than the standard ones and {@code ice}
     */
    public static Oracle of(Maze maze) {
        return new Oracle(maze, Set.of());
    }

    /** Returns the oracle for a walker that never picks up this key. An {@code all-keys} goal still asks for it. */
    public Oracle withoutKey(String name) {
        return new Oracle(maze, plus(withheld, name));
    }

    private void survey(Position position, Square square) {
        squares.put(position, square);
        if (square.has("wall") || square.has("guard")) {
            blocked.add(position);
        }
        if (square.has("guard")) {
            for (Direction side : Direction.values()) {
                blocked.add(position.step(side));
            }
        }
        for (Values key : square.all("key")) {
            keyNames.add(key.text("name"));
        }
        for (Values portal : square.all("portal")) {
            portals.computeIfAbsent(portal.text("channel"), channel -> new HashSet<>())
                    .add(position);
        }
    }

    /** Returns the least cost of a route that meets the goal, or nothing if there is no route. */
    public OptionalLong cheapest() {
        return exploration().cheapest();
    }

    /** Returns each state that play can reach, with its least cost, cheapest first. Play ends at the goal. */
    public Map<Walker, Long> costsFromStart() {
        return exploration().costsFromStart();
    }

    /** Returns the least cost to the goal from each reachable state. Those that cannot reach it are left out. */
    public Map<Walker, Long> costsToGoal() {
        return exploration().costsToGoal();
    }

    private Exploration<Walker> exploration() {
        return new Exploration<>(
                start(),
                walker -> moves(walker).stream()
                        .map(move -> new Edge<>(move.to(), move.cost()))
                        .toList(),
                this::isGoal);
    }

    /** Returns the first state. */
    public Walker start() {
        return pickUp(new Walker(maze.start(), Set.of(), Set.of(), Set.of(), Set.of()));
    }

    /** Returns whether a state meets the goal. */
    public boolean isGoal(Walker walker) {
        return (maze.goal() == Goal.ALL_KEYS || square(walker.at()).has("exit"))
                && (maze.goal() == Goal.EXIT || walker.keys().equals(keyNames));
    }

    /** Returns every move out of a state. */
    public List<Walk> moves(Walker from) {
        List<Walk> moves = new ArrayList<>();
        for (Direction direction : Direction.values()) {
            if (canStep(from, direction)) {
                moves.add(step(from, direction));
            }
        }
        for (Values portal : square(from.at()).all("portal")) {
            for (Position target : portals.getOrDefault(portal.text("channel"), Set.of())) {
                if (!target.equals(from.at()) && canEnter(from, target)) {
                    moves.add(new Walk(enter(from, target), portal.cost(), List.of(target)));
                }
            }
        }
        return moves;
    }

    /**
     * Walks a route, and returns its cheapest reading as moves; or nothing, if it is illegal. It may miss the goal.
     *
     * @param route every cell entered, the start included
     */
    public Optional<Walk> replay(List<Position> route) {
        if (route.isEmpty() || !route.get(0).equals(maze.start())) {
            return Optional.empty();
        }
        Map<Integer, Walk> byLength = new HashMap<>(Map.of(1, new Walk(start(), 0, route.subList(0, 1))));
        for (int length = 1; length < route.size(); length++) {
            Walk before = byLength.get(length);
            if (before == null) {
                continue;
            }
            for (Walk move : moves(before.to())) {
                int end = length + move.cells().size();
                if (end <= route.size() && route.subList(length, end).equals(move.cells())) {
                    Walk after = new Walk(move.to(), before.cost() + move.cost(), route.subList(0, end));
                    byLength.merge(end, after, (a, b) -> a.cost() <= b.cost() ? a : b);
                }
            }
        }
        return Optional.ofNullable(byLength.get(route.size()));
    }

    private Walk step(Walker from, Direction direction) {
        List<Position> cells = new ArrayList<>();
        Walker walker = from;
        long cost = 0;
        do {
            walker = enter(walker, walker.at().step(direction));
            cells.add(walker.at());
            cost += square(walker.at()).stepCost();
        } while (square(walker.at()).has("ice") && canStep(walker, direction));
        return new Walk(walker, cost, cells);
    }

    private boolean canStep(Walker walker, Direction direction) {
        for (Values oneWay : square(walker.at()).all("one-way")) {
            if (!oneWay.text("direction").equalsIgnoreCase(direction.name())) {
                return false;
            }
        }
        return canEnter(walker, walker.at().step(direction));
    }

    private boolean canEnter(Walker walker, Position target) {
        Square square = squares.get(target);
        if (square == null || blocked.contains(target)) {
            return false;
        }
        for (Values door : square.all("door")) {
            if (!walker.keys().contains(door.text("name"))) {
                return false;
            }
        }
        for (Values gate : square.all("gate")) {
            String position = walker.switchesOn().contains(gate.text("name")) ? "on" : "off";
            if (!gate.text("open").equals(position)) {
                return false;
            }
        }
        int smallKeysInHand =
                walker.smallKeysTaken().size() - walker.smallDoorsOpened().size();
        return !square.has("small-door") || walker.smallDoorsOpened().contains(target) || smallKeysInHand > 0;
    }

    private Walker enter(Walker walker, Position target) {
        Square square = square(target);
        Set<String> switchesOn = walker.switchesOn();
        for (Values lever : square.all("switch")) {
            switchesOn = flip(switchesOn, lever.text("name"));
        }
        Set<Position> opened =
                square.has("small-door") ? plus(walker.smallDoorsOpened(), target) : walker.smallDoorsOpened();
        return pickUp(new Walker(target, walker.keys(), switchesOn, walker.smallKeysTaken(), opened));
    }

    private Walker pickUp(Walker walker) {
        Square square = square(walker.at());
        Set<String> keys = walker.keys();
        for (Values key : square.all("key")) {
            keys = withheld.contains(key.text("name")) ? keys : plus(keys, key.text("name"));
        }
        Set<Position> taken =
                square.has("small-key") ? plus(walker.smallKeysTaken(), walker.at()) : walker.smallKeysTaken();
        return new Walker(walker.at(), keys, walker.switchesOn(), taken, walker.smallDoorsOpened());
    }

    private Square square(Position position) {
        return Objects.requireNonNull(squares.get(position));
    }

    private static <T> Set<T> plus(Set<T> set, T element) {
        return set.contains(element) ? set : flip(set, element);
    }

    private static <T> Set<T> flip(Set<T> set, T element) {
        Set<T> copy = new HashSet<>(set);
        if (!copy.remove(element)) {
            copy.add(element);
        }
        return Set.copyOf(copy);
    }
}
