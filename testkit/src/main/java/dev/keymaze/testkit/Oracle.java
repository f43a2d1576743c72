package dev.keymaze.testkit;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Sets;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Direction;
import dev.keymaze.testkit.Exploration.Edge;
import dev.keymaze.testkit.Square.Thing;
import dev.keymaze.testkit.Square.Values;
import dev.keymaze.testkit.Walker.Mode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The rules written a second time, as plainly as possible: those of the standard cell types, of {@code ice}, and of
 * the types in {@link dev.keymaze.testkit.cells}. It goes by type names and never looks at the compiled maze, so it
 * shares no fault with the solvers. It is slow: keep to maps with some thousands of states.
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

    /** By its id, the cell of each item that gives least. */
    private final Map<String, Thing> items = new HashMap<>();

    private final Patrols patrols = new Patrols(this::isWall, this::isSolid);

    private Oracle(Maze maze, Set<String> withheld) {
        this.maze = maze;
        this.withheld = withheld;
        for (int row = 1; row <= maze.rows(); row++) {
            for (int column = 1; column <= maze.columns(); column++) {
                Position position = new Position(row, column);
                squares.put(position, new Square(position, maze.cellAt(position)));
            }
        }
        squares.forEach(this::survey);
    }

    /**
     * Returns the oracle for a maze.
     *
     * @throws IllegalArgumentException if the maze has a cell type that it does not know, or {@linkplain Maze#isUnderWay() is under way}
     */
    public static Oracle of(Maze maze) {
        checkArgument(!maze.isUnderWay(), "the oracle plays a maze from its beginning");
        return new Oracle(maze, Set.of());
    }

    /** Returns the oracle for a walker that never picks up this key. An {@code all-keys} goal still asks for it. */
    public Oracle withoutKey(String name) {
        return new Oracle(maze, Sets.union(withheld, Set.of(name)));
    }

    private void survey(Position position, Square square) {
        if (isSolid(position)) {
            blocked.add(position);
        }
        patrols.add(position, square);
        for (Thing item : square.items) {
            items.merge(item.id(), item, (one, other) -> one.count() <= other.count() ? one : other);
        }
        for (Values sentry : square.all("sentry")) {
            Direction way = sentry.direction("direction");
            for (Position seen = position.step(way); !isSolid(seen); seen = seen.step(way)) {
                blocked.add(seen);
            }
        }
        square.all("key").forEach(key -> keyNames.add(key.text("name")));
    }

    /** Returns the least cost of a route that meets the goal, or nothing if there is no route. */
    public OptionalLong cheapest() {
        return cheapestFrom(start());
    }

    /** Returns the least cost from a state to the goal, or nothing if it is out of reach. */
    public OptionalLong cheapestFrom(Walker walker) {
        return exploration(walker).cheapest();
    }

    /** Returns each state that play can reach, with its least cost, cheapest first. Play ends at the goal. */
    public Map<Walker, Long> costsFromStart() {
        return exploration(start()).costsFromStart();
    }

    /** Returns the least cost to the goal from each reachable state. Those that cannot reach it are left out. */
    public Map<Walker, Long> costsToGoal() {
        return exploration(start()).costsToGoal();
    }

    private Exploration<Walker> exploration(Walker first) {
        Function<Walk, Edge<Walker>> edge = move -> new Edge<>(move.to(), move.cost());
        return new Exploration<>(
                first, walker -> moves(walker).stream().map(edge).toList(), this::isGoal);
    }

    /** Returns the first state. */
    public Walker start() {
        List<Position> starts = maze.starts();
        Set<Position> waiting = Set.copyOf(starts.subList(1, starts.size()));
        Mode mode = new Mode(0, Map.of(), maze.facing().filter(way -> maze.turnCost() > 0));
        Walker walker = new Walker(starts.get(0), waiting, Set.of(), Set.of(), Map.of(), Set.of(), mode);
        for (Position start : starts) {
            walker = pickUp(walker, start);
        }
        return walker;
    }

    /** Returns whether a state meets the goal. */
    public boolean isGoal(Walker walker) {
        boolean isOut = square(walker.at()).has("exit")
                || walker.waiting().stream().anyMatch(at -> square(at).has("exit"));
        return (isOut || !maze.goal().needsExit())
                && (!maze.goal().needsKeys() || walker.keys().equals(keyNames))
                && (!maze.goal().needsItems() || walker.used().containsAll(items.keySet()));
    }

    /** Returns every move out of a state. */
    public List<Walk> moves(Walker before) {
        Mode mode = before.mode();
        Walker from = before.in(new Mode((mode.tick() + 1) % patrols.period, mode.timers(), mode.facing()));
        List<Walk> moves = new ArrayList<>();
        if (patrols.isTimed && maze.allowsWaiting() && !isUnsafe(from.at(), from)) {
            moves.add(new Walk(from, maze.moves().unit(), List.of(from.at())));
        }
        for (Direction direction : Direction.values()) {
            if (canStep(from, direction)) {
                moves.add(step(from, direction));
            }
        }
        for (Direction vertical : List.of(Direction.UP, Direction.DOWN)) {
            for (Direction across : List.of(Direction.LEFT, Direction.RIGHT)) {
                if (maze.moves() != Neighbourhood.FOUR && canStepDiagonally(from, vertical, across)) {
                    Position target = from.at().step(vertical).step(across);
                    long cost = square(target).stepCost(from.keys()) * diagonalCost();
                    moves.add(teleported(new Walk(enter(from, target), cost, List.of(target))));
                }
            }
        }
        for (Values portal : square(from.at()).all("portal")) {
            for (Position target : farEnds(from, "portal", portal.text("channel"))) {
                long cost = portal.number("cost") * maze.moves().unit();
                moves.add(new Walk(enter(from, target), cost, List.of(target)));
            }
        }
        from.waiting().stream()
                .sorted(Comparator.comparingInt(Position::row).thenComparingInt(Position::column))
                .forEach(other -> moves.add(new Walk(from.handingOverTo(other), 0, List.of(other))));
        moves.replaceAll(move -> new Walk(runDown(move.to()), move.cost(), move.cells()));
        return moves;
    }

    /** Takes the move that was just made off each timer. */
    private static Walker runDown(Walker before) {
        Walker walker = before;
        for (Map.Entry<String, Integer> timer : before.mode().timers().entrySet()) {
            walker = walker.timing(timer.getKey(), timer.getValue() - 1);
        }
        return walker;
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
        // For each length of the route, the cheapest way to each state that a reading of so much ends in.
        List<Map<Walker, Long>> readings = new ArrayList<>();
        IntStream.rangeClosed(0, route.size()).forEach(length -> readings.add(new LinkedHashMap<>()));
        readings.get(1).put(start(), 0L);
        for (int length = 1; length < route.size(); length++) {
            for (Map.Entry<Walker, Long> before : readings.get(length).entrySet()) {
                for (Walk move : moves(before.getKey())) {
                    int end = length + move.cells().size();
                    if (end <= route.size() && route.subList(length, end).equals(move.cells())) {
                        readings.get(end).merge(move.to(), before.getValue() + move.cost(), Math::min);
                    }
                }
            }
        }
        return readings.get(route.size()).entrySet().stream()
                .min(Map.Entry.comparingByValue())
                .map(last -> new Walk(last.getKey(), last.getValue(), route));
    }

    private long diagonalCost() {
        long unit = maze.moves().unit();
        return maze.moves() == Neighbourhood.KING ? unit : Math.round(Math.sqrt(2) * unit);
    }

    /** Makes a straight step, with the slide and the teleport that follow from it. */
    private Walk step(Walker from, Direction direction) {
        List<Position> cells = new ArrayList<>();
        Mode mode = from.mode();
        Mode turned = maze.turnCost() == 0 ? mode : new Mode(mode.tick(), mode.timers(), Optional.of(direction));
        Walker walker = from.in(turned);
        Direction last = mode.facing().orElse(direction);
        int quarterTurns = 1 - last.rows() * direction.rows() - last.columns() * direction.columns();
        long cost = (long) quarterTurns * maze.turnCost();
        Square here;
        do {
            Position target = walker.at().step(direction);
            int price = -1;
            for (Values arrow : square(walker.at()).all("arrow")) {
                price = Math.max(price, arrow.direction("direction") == direction ? 0 : 1);
            }
            cost += price < 0 ? square(target).stepCost(walker.keys()) : price;
            walker = enter(walker, target);
            cells.add(target);
            here = square(target);
        } while (here.has("ice") && !here.has("teleport") && canStep(walker, direction));
        return teleported(new Walk(walker, cost * maze.moves().unit(), cells));
    }

    private Walk teleported(Walk step) {
        Walker walker = step.to();
        for (Values teleport : square(walker.at()).all("teleport")) {
            for (Position landing : farEnds(walker, "landing", teleport.text("channel"))) {
                List<Position> cells = new ArrayList<>(step.cells());
                cells.add(landing);
                return new Walk(enter(walker, landing), step.cost(), cells);
            }
        }
        return step;
    }

    /** Returns the other cells of a type on a channel that the walker can enter. */
    private List<Position> farEnds(Walker walker, String type, String channel) {
        return squares.keySet().stream()
                .filter(at -> square(at).has(type, end -> end.text("channel").equals(channel)))
                .filter(at -> !at.equals(walker.at()) && canEnter(walker, at))
                .toList();
    }

    private boolean canStep(Walker walker, Direction direction) {
        Position target = walker.at().step(direction);
        return !square(walker.at()).has("one-way", oneWay -> oneWay.direction("direction") != direction)
                && canEnter(walker, target)
                && walker.keys().containsAll(keysBetween(walker.at(), target));
    }

    private boolean canStepDiagonally(Walker walker, Direction vertical, Direction across) {
        Position from = walker.at();
        Position target = from.step(vertical).step(across);
        if (square(from).has("one-way") || !canEnter(walker, target)) {
            return false;
        }
        for (Position beside : List.of(from.step(vertical), from.step(across))) {
            boolean isFree = !isUnsafe(beside, walker) && square(beside).isFreeToAll;
            if ((maze.moves() == Neighbourhood.OCTILE && !isFree)
                    || !keysBetween(from, beside).isEmpty()
                    || !keysBetween(beside, target).isEmpty()) {
                return false;
            }
        }
        return true;
    }

    /** Returns the key of each thin door between two cells. That of a thin wall is "", which no one holds. */
    private List<String> keysBetween(Position one, Position other) {
        List<String> keys = new ArrayList<>();
        for (Position owner : List.of(one, other)) {
            for (Values door : square(owner).all("thin-door")) {
                if (owner.step(door.direction("side")).equals(owner.equals(one) ? other : one)) {
                    keys.add(door.text("key"));
                }
            }
        }
        return keys;
    }

    private boolean canEnter(Walker walker, Position target) {
        Square square = squares.get(target);
        if (square == null || isUnsafe(target, walker) || walker.waiting().contains(target)) {
            return false;
        }
        Predicate<Values> isOn = gate -> walker.switchesOn().contains(gate.text("name"))
                || walker.mode().timers().containsKey(gate.text("name"));
        Predicate<Values> isShut = gate -> isOn.test(gate) != gate.text("open").equals("on");
        boolean isLocked = square.has("door", door -> !walker.keys().contains(door.text("name")));
        return !isLocked && !square.has("gate", isShut) && (square.locks.isEmpty() || canAfford(walker, square));
    }

    /** An item of which none is left has no entry, so one that is not positive was overspent. */
    private boolean canAfford(Walker walker, Square square) {
        return square.locks.stream()
                        .filter(lock -> lock.spend().equals("never"))
                        .allMatch(lock -> walker.items().getOrDefault(lock.name(), 0L) >= price(lock))
                && pay(walker, square).items().values().stream().allMatch(left -> left > 0);
    }

    private Walker enter(Walker from, Position target) {
        Walker walker = pay(from, square(target)).movedTo(target);
        for (Values lever : square(target).all("switch")) {
            walker = walker.flipping(lever.text("name"));
        }
        // Of two timers with one name, the longer counts. The move that is under way takes one off each.
        Map<String, Integer> longest = new HashMap<>();
        for (Values timer : square(target).all("timer")) {
            String name = timer.text("name");
            walker = walker.timing(name, 1 + longest.merge(name, timer.number("moves"), Math::max));
        }
        return pickUp(walker, target);
    }

    private Walker pay(Walker before, Square square) {
        Walker walker = before;
        for (Thing lock : square.locks) {
            if (lock.spend().equals("always")) {
                walker = walker.having(lock.name(), -price(lock));
            } else if (lock.spend().equals("once") && !walker.used().contains(lock.id())) {
                walker = walker.having(lock.name(), -price(lock)).using(lock.id());
            }
        }
        return walker;
    }

    private long price(Thing lock) {
        Stream<Thing> all = items.values().stream().filter(item -> item.name().equals(lock.name()));
        return lock.count() == Square.ALL ? all.mapToLong(Thing::count).sum() : lock.count();
    }

    private Walker pickUp(Walker before, Position position) {
        Walker walker = before;
        for (Values key : square(position).all("key")) {
            walker = withheld.contains(key.text("name")) ? walker : walker.withKey(key.text("name"));
        }
        for (Thing item : square(position).items) {
            if (!walker.used().contains(item.id())) {
                walker = walker.having(item.name(), item.count()).using(item.id());
            }
        }
        return walker;
    }

    private boolean isUnsafe(Position position, Walker walker) {
        return blocked.contains(position)
                || patrols.isUnsafe(position, walker.mode().tick());
    }

    private boolean isWall(Position position) {
        return !squares.containsKey(position) || square(position).has("wall");
    }

    private boolean isSolid(Position position) {
        return isWall(position)
                || square(position).has("sentry")
                || square(position).has("guard", guard -> guard.text("path").isEmpty());
    }

    private Square square(Position position) {
        return Objects.requireNonNull(squares.get(position));
    }
}
