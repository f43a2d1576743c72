package dev.keymaze.testkit;

import com.google.common.collect.Collections2;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import dev.keymaze.core.Goal;
import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.Part;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.cell.Direction;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.Rules;
import dev.keymaze.core.cell.StandardType;
import dev.keymaze.testkit.cells.Arrow;
import dev.keymaze.testkit.cells.Sentry;
import dev.keymaze.testkit.cells.ThinDoor;
import dev.keymaze.testkit.cells.Water;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Fills a floor plan. Doors go where they cut something off, and each key where the earlier keys reach, since things
 * dropped anywhere seldom make a map on which keys matter.
 */
final class Furnisher {
    /** The most open cells on a map with a team, since two walkers have the square of one walker's states. */
    private static final int LARGEST_TEAM_MAP = 24;

    private record Lock(Cell opener, List<Position> doors) {}

    private final FloorPlan plan;
    private final Set<Ingredient> ingredients;
    private final SplittableRandom random;
    private final MazeBuilder builder;
    private final Set<Position> taken = new LinkedHashSet<>();
    private final List<Cell> placed = new ArrayList<>();

    /** The connected open cells in which things are put, nearest to the start first. */
    private final List<Position> area;

    private final Position start;
    private final Position exit;

    Furnisher(FloorPlan plan, Set<Ingredient> ingredients, SplittableRandom random) {
        this.plan = plan;
        this.ingredients = ingredients;
        this.random = random;
        this.builder = Maze.builder(plan.rows, plan.columns);
        plan.all().stream().filter(at -> !plan.open.contains(at)).forEach(at -> add(at, Cell.WALL));
        this.area = Collections.max(List.of(anyRegion(), anyRegion()), Comparator.comparingInt(List::size));
        this.start = area.get(0);
        this.exit = area.get(random.nextInt(area.size() * 2 / 3, area.size()));
    }

    private List<Position> anyRegion() {
        Position source = any(plan.open.isEmpty() ? plan.all() : plan.open);
        return List.copyOf(plan.flood(source, Set.of()).keySet());
    }

    /** Returns the maze, or throws {@link dev.keymaze.core.InvalidMazeException} if the start ends up blocked. */
    Maze furnish(int keys, List<Cell> extras) {
        boolean needsKeys = has(Ingredient.KEY_GOALS) && keys > 0;
        Goal goal = needsKeys ? anyOf(Goal.ALL_KEYS, Goal.ALL_KEYS_THEN_EXIT) : Goal.EXIT;
        goal = has(Ingredient.ITEM_GOALS) && oneIn(3) ? anyOf(Goal.ALL_ITEMS, Goal.ALL_ITEMS_THEN_EXIT) : goal;
        taken.addAll(List.of(start, exit));
        add(start, Cell.START);
        if (goal.needsExit() || oneIn(3)) {
            add(exit, Cell.EXIT);
        }
        placeOpeners(placeDoors(keys));
        for (Ingredient ingredient : ingredients) {
            if (ingredient != Ingredient.ITEM_GOALS || goal.needsItems()) {
                sprinkle(ingredient, keys);
            }
        }
        if (!extras.isEmpty()) {
            // A few kinds at a time, or hardly a map would be free of the kinds that solvers refuse.
            int count = random.nextInt(1, 5);
            List<Cell> kinds = Stream.generate(() -> any(extras)).limit(count).toList();
            scatter(random.nextInt(1, 7), () -> any(kinds));
        }
        if (has(Ingredient.STACKS)) {
            stack();
        }
        return builder.goal(goal).build();
    }

    private List<Lock> placeDoors(int keys) {
        List<Lock> locks = new ArrayList<>();
        for (int key = 0; key < keys; key++) {
            locks.add(lock(Cell.key(keyName(key)), Cell.door(keyName(key)), oneIn(6) ? 0 : 4));
        }
        for (int i = has(Ingredient.SMALL_KEYS) ? random.nextInt(1, 3) : 0; i > 0; i--) {
            locks.add(lock(Cell.SMALL_KEY, Cell.SMALL_DOOR, 2));
        }
        for (int i = has(Ingredient.ITEMS) ? random.nextInt(1, 3) : 0; i > 0; i--) {
            int count = random.nextInt(1, 3);
            locks.add(lock(Cell.item("coin", count), Cell.lock("coin", count, oneIn(3) ? "never" : "once"), 2));
        }
        for (int i = has(Ingredient.SWITCHES) ? random.nextInt(1, 3) : 0; i > 0; i--) {
            locks.add(lock(Cell.switchNamed("s" + i), Cell.gate("s" + i, true), 3));
        }
        return locks;
    }

    /** The cells at one distance from a target cut it off. Of a few such rings, this takes the narrowest. */
    private Lock lock(Cell opener, Cell door, int mostDoors) {
        Map<Position, Integer> steps = plan.flood(oneIn(2) ? exit : any(area), Set.of());
        int reach = Math.max(2, steps.getOrDefault(start, 0) - 1);
        ListMultimap<Integer, Position> rings = Multimaps.index(area, at -> steps.getOrDefault(at, -1));
        List<List<Position>> tried =
                random.ints(3, 1, reach).mapToObj(rings::get).toList();
        List<Position> ring = Collections.min(tried, Comparator.comparingInt(List::size));
        List<Position> doors = vacant(ring).stream().limit(mostDoors).toList();
        doors.forEach(at -> put(at, door));
        return new Lock(opener, doors);
    }

    /** Opens the locks one by one, mostly those that are in the way first, and puts each opener where play has reached. */
    private void placeOpeners(List<Lock> locks) {
        Set<Position> shut = new HashSet<>();
        locks.forEach(lock -> shut.addAll(lock.doors()));
        Set<Position> before = Set.of();
        while (!locks.isEmpty()) {
            Set<Position> reached = plan.flood(start, shut).keySet();
            Predicate<Position> isAtHand = door -> !Collections.disjoint(reached, plan.neighbours(door));
            List<Lock> inTheWay = locks.stream()
                    .filter(lock -> lock.doors.stream().anyMatch(isAtHand))
                    .toList();
            Lock lock = locks.remove(locks.indexOf(any(inTheWay.isEmpty() || oneIn(4) ? locks : inTheWay)));
            Set<Position> region = new LinkedHashSet<>(has(Ingredient.STRAY_LOCKS) && oneIn(2) ? area : reached);
            if (oneIn(2) && region.size() > before.size() + 2) {
                region.removeAll(before);
            }
            put(vacancy(region, true), lock.opener());
            lock.doors().forEach(shut::remove);
            before = reached;
        }
    }

    private void sprinkle(Ingredient ingredient, int keys) {
        int few = random.nextInt(1, 4);
        int many = random.nextInt(1, 2 + area.size() / 3);
        switch (ingredient) {
            case GUARDS ->
                Stream.generate(() -> any(plan.all()))
                        .limit(1 + random.nextInt(1 + area.size() / 30))
                        .filter(at -> !taken.contains(at))
                        .forEach(at -> builder.set(at.row(), at.column(), Cell.GUARD));
            case REPEATED_KEYS -> scatter(Math.min(keys, few), () -> Cell.key(keyName(random.nextInt(keys))));
            case SEVERAL_EXITS -> scatter(few, () -> Cell.EXIT);
            case STRAY_LOCKS -> scatter(few, () -> Cell.door(keyName(random.nextInt(keys + 1))));
            case FREE_CELLS -> scatter(many, () -> Cell.floor(0));
            case COSTS -> scatter(many, () -> Cell.floor(oneIn(40) ? Rules.MAX_COST : random.nextInt(2, 10)));
            case ONE_WAYS -> scatter(oneIn(4) ? many : few, () -> Cell.oneWay(anyOf(Direction.values())));
            case PORTALS -> {
                int dearest = anyOf(0, 1, 1, 9);
                int cheapest = dearest == 1 ? random.nextInt(2) : 0;
                Supplier<Cell> portal = () -> Cell.portal(oneIn(4) ? "q" : "p", random.nextInt(cheapest, dearest + 1));
                scatter(random.nextInt(2, 7), portal);
            }
            case SMALL_KEYS -> scatter(few - 1, () -> oneIn(2) ? Cell.SMALL_KEY : Cell.SMALL_DOOR);
            case SWITCHES ->
                scatter(few, () -> oneIn(3) ? Cell.switchNamed("s1") : Cell.gate("s" + random.nextInt(1, 3), oneIn(3)));
            case ICE -> scatter(oneIn(3) ? 2 * many : many, () -> Mazes.ICE);
            case ITEMS -> scatter(few, this::itemOrLock);
            case TOLLS -> scatter(few + 1, this::coinsOrToll);
            case TELEPORTS -> IntStream.range(0, oneIn(3) ? 2 : 1).forEach(this::placeTeleports);
            case STAIRS -> placeStairs(vacancy(area, false), vacancy(area, false));
            case TEAMS -> placeTeam();
            case DIAGONALS -> builder.moves(oneIn(2) ? Neighbourhood.OCTILE : Neighbourhood.KING);
            case SENTRIES -> scatter(oneIn(3) ? 2 : 1, () -> facing(new Sentry()));
            case WATER -> scatter(many, () -> cellOf(new Water(), Map.of("boots", keyName(random.nextInt(2)))));
            case ARROWS -> scatter(many, () -> facing(new Arrow()));
            case THIN_DOORS -> scatter(many, () -> thinDoorOrWall(keys));
            case HAZARDS -> {
                builder.allowWaiting(!oneIn(4));
                scatter(oneIn(2) ? many : few, () -> Cell.hazard(anyOf("x.", ".x", "..x", ".xx", "xx..", "x", ".")));
            }
            case PATROLS -> scatter(oneIn(3) ? 2 : 1, this::guard);
            case TIMERS -> {
                scatter(few, () -> Cell.timer(oneIn(5) ? "u" : "t", random.nextInt(1, 7)));
                scatter(few, () -> Cell.gate(oneIn(5) ? "u" : "t", !oneIn(3)));
            }
            case TURNS -> builder.turnCost(anyOf(1, 3, 50)).facing(oneIn(2) ? null : anyOf(Direction.values()));
            case ITEM_GOALS -> {
                scatter(few, () -> Cell.item("coin", 1));
                scatter(oneIn(3) ? 1 : 0, this::lockForAll);
            }
            case KEY_GOALS, STACKS -> {}
        }
    }

    private Cell guard() {
        String path = anyOf("", "", ".", "U", "D", "L", "R", "R.L", "UD", "RDLU");
        String looks = anyOf("", ".", "R", "UD", "L..", "URDL");
        int range = anyOf(0, 0, 1, 2, 9);
        String atWall = oneIn(2) ? "turn" : "wrap";
        return cellOf(StandardType.GUARD, Map.of("path", path, "looks", looks, "range", range, "at-wall", atWall));
    }

    private Cell lockForAll() {
        return cellOf(StandardType.LOCK, Map.of("name", "coin", "count", "all", "spend", oneIn(2) ? "never" : "once"));
    }

    private Cell coinsOrToll() {
        return oneIn(2) ? Cell.item("coin", random.nextInt(1, 4)) : Cell.lock("coin", random.nextInt(1, 3), "always");
    }

    private Cell thinDoorOrWall(int keys) {
        Direction side = anyOf(Direction.values());
        return cellOf(new ThinDoor(), Map.of("side", side, "key", oneIn(2) ? "" : keyName(random.nextInt(keys + 1))));
    }

    private Cell itemOrLock() {
        Map<String, Object> values = new HashMap<>(Map.of(
                "name", oneIn(4) ? "small-key" : "coin", "count", oneIn(4) ? 2 : 1, "group", oneIn(2) ? "" : "g"));
        if (oneIn(2)) {
            return cellOf(StandardType.ITEM, values);
        }
        values.put("spend", oneIn(3) ? "never" : "once");
        return cellOf(StandardType.LOCK, values);
    }

    private void placeTeleports(int number) {
        String channel = (oneIn(2) ? "p" : "t") + number;
        Position landing = has(Ingredient.STACKS) && oneIn(2) ? any(taken) : vacancy(area, false);
        List<Position> others = vacant(area);
        others.remove(landing);
        if (others.isEmpty()) {
            return;
        }
        boolean isPair = oneIn(3);
        Cell both = Cell.teleport(channel).and(Cell.landing(channel));
        taken.add(landing);
        add(landing, isPair ? both : Cell.landing(channel));
        for (int i = isPair ? 1 : random.nextInt(1, 3); i > 0; i--) {
            Position teleport = any(others);
            taken.add(teleport);
            add(teleport, isPair ? both : Cell.teleport(channel));
        }
    }

    /** Cuts the map in two below the upper end of the stairs. The parts touch, so the stairs are only a short cut. */
    private void placeStairs(Position upper, Position lower) {
        if (upper.row() < lower.row()) {
            builder.part(new Part("upper", 1, 1, upper.row(), plan.columns));
            builder.part(new Part("lower", upper.row() + 1, 1, plan.rows - upper.row(), plan.columns));
            taken.addAll(List.of(upper, lower));
            add(upper, cellOf(StandardType.STAIRS, Map.of("to", "next")));
            add(lower, cellOf(StandardType.STAIRS, Map.of("to", "previous")));
        }
    }

    private void placeTeam() {
        int others =
                plan.open.size() > LARGEST_TEAM_MAP ? 0 : plan.open.size() <= LARGEST_TEAM_MAP / 3 && oneIn(2) ? 2 : 1;
        Set<Position> starts = new LinkedHashSet<>(List.of(start));
        for (int i = 0; i < others; i++) {
            starts.add(oneIn(3) && !plan.open.isEmpty() ? any(plan.open) : vacancy(area, false));
        }
        starts.forEach(at -> add(at, Cell.START));
        builder.walkers(starts.size());
    }

    private Cell facing(CellType type) {
        return cellOf(type, Map.of("direction", anyOf(Direction.values())));
    }

    private static Cell cellOf(CellType type, Map<String, ?> arguments) {
        return Cell.of(Feature.of(type, arguments));
    }

    /** Puts some more of the things that are on the map in cells that hold something already. */
    private void stack() {
        for (int i = placed.isEmpty() ? 0 : random.nextInt(1, 5); i > 0; i--) {
            Position target = oneIn(3) ? anyOf(start, exit) : any(taken);
            // Each kind of thing is as likely as another, however many there are of it.
            add(target, oneIn(15) ? anyOf(Cell.WALL, Cell.GUARD) : any(new LinkedHashSet<>(placed)));
        }
    }

    private void scatter(int count, Supplier<Cell> cells) {
        for (int i = 0; i < count; i++) {
            Position at = has(Ingredient.STACKS) && oneIn(5) ? any(area) : vacancy(area, false);
            if (has(Ingredient.STACKS) || !taken.contains(at)) {
                put(at, cells.get());
            }
        }
    }

    /** Returns an empty cell of the region if it can, or else of the map, or else any cell. */
    private Position vacancy(Collection<Position> region, boolean favourDeadEnds) {
        List<Position> empty = vacant(region);
        if (empty.isEmpty()) {
            return region.size() < area.size() ? vacancy(area, false) : any(area);
        }
        List<Position> deadEnds = new ArrayList<>(favourDeadEnds && !oneIn(3) ? empty : List.of());
        deadEnds.removeIf(at -> plan.openNeighbours(at).size() != 1);
        return any(deadEnds.isEmpty() ? empty : deadEnds);
    }

    private List<Position> vacant(Collection<Position> region) {
        return new ArrayList<>(Collections2.filter(region, at -> !taken.contains(at)));
    }

    private void put(Position at, Cell cell) {
        if (taken.add(at) || has(Ingredient.STACKS)) {
            placed.add(cell);
            add(at, cell);
        }
    }

    private void add(Position at, Cell cell) {
        builder.add(at.row(), at.column(), cell);
    }

    private static String keyName(int index) {
        return index < 26 ? Character.toString('a' + index) : "k" + index;
    }

    private boolean has(Ingredient ingredient) {
        return ingredients.contains(ingredient);
    }

    private boolean oneIn(int chances) {
        return random.nextInt(chances) == 0;
    }

    private <T> T any(Collection<T> choices) {
        return List.copyOf(choices).get(random.nextInt(choices.size()));
    }

    @SafeVarargs
    private <T> T anyOf(T... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
