package dev.keymaze.testkit;

import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Direction;
import dev.keymaze.testkit.Square.Values;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The cells that hazards and guards make unsafe at each tick, for the {@link Oracle}. It moves each guard step by step. */
final class Patrols {
    private static final Map<Character, Direction> WAYS =
            Map.of('U', Direction.UP, 'D', Direction.DOWN, 'L', Direction.LEFT, 'R', Direction.RIGHT);

    /** For each hazard and guard, what it makes unsafe at each tick until it repeats. */
    private final List<List<Set<Position>>> cycles = new ArrayList<>();

    private final Map<Integer, Set<Position>> frames = new ConcurrentHashMap<>();
    private final Predicate<Position> isWall;
    private final Predicate<Position> isOpaque;
    int period = 1;
    boolean isTimed;

    Patrols(Predicate<Position> isWall, Predicate<Position> isOpaque) {
        this.isWall = isWall;
        this.isOpaque = isOpaque;
    }

    void add(Position home, Square square) {
        for (Values hazard : square.all("hazard")) {
            add(hazard.text("pattern")
                    .chars()
                    .mapToObj(letter -> letter == 'x' ? Set.of(home) : Set.<Position>of())
                    .toList());
        }
        for (Values guard : square.all("guard")) {
            List<Position> beat = beat(home, guard);
            String looks = guard.text("looks");
            add(IntStream.range(0, lcm(beat.size(), Math.max(1, looks.length())))
                    .mapToObj(tick -> seen(
                            beat.get(tick % beat.size()),
                            looks.isEmpty() ? "UDLR" : "" + looks.charAt(tick % looks.length()),
                            guard.number("range")))
                    .toList());
            isTimed |= !guard.text("path").isEmpty();
        }
        isTimed |= square.has("timer");
    }

    private void add(List<Set<Position>> cycle) {
        cycles.add(cycle);
        isTimed |= cycle.size() > 1;
        period = lcm(period, cycle.size());
    }

    private static int lcm(int one, int other) {
        return one / BigInteger.valueOf(one).gcd(BigInteger.valueOf(other)).intValue() * other;
    }

    private List<Position> beat(Position home, Values guard) {
        String path = guard.text("path");
        List<Position> cells = new ArrayList<>(List.of(home));
        Direction way = path.length() == 1 ? WAYS.get(path.charAt(0)) : null;
        if (way == null) {
            for (int i = 1; i < path.length(); i++) {
                Direction step = WAYS.get(path.charAt(i - 1));
                cells.add(step == null ? cells.get(i - 1) : cells.get(i - 1).step(step));
            }
            return cells;
        }
        Direction back = Objects.requireNonNull(WAYS.get("DURL".charAt("UDLR".indexOf(path))));
        while (!isWall.test(cells.get(0).step(back))) {
            cells.add(0, cells.get(0).step(back));
        }
        while (!isWall.test(cells.get(cells.size() - 1).step(way))) {
            cells.add(cells.get(cells.size() - 1).step(way));
        }
        for (int i = guard.text("at-wall").equals("wrap") ? 0 : cells.size() - 2; i > 0; i--) {
            cells.add(cells.get(i));
        }
        Collections.rotate(cells, -cells.indexOf(home));
        return cells;
    }

    private Set<Position> seen(Position from, String ways, int range) {
        Set<Position> seen = new HashSet<>(Set.of(from));
        for (char letter : ways.replace(".", "").toCharArray()) {
            Direction way = Objects.requireNonNull(WAYS.get(letter));
            Stream.iterate(from.step(way), isOpaque.negate(), at -> at.step(way))
                    .limit(range)
                    .forEach(seen::add);
        }
        return seen;
    }

    boolean isUnsafe(Position at, int tick) {
        return frames.computeIfAbsent(
                        tick,
                        unused -> cycles.stream()
                                .flatMap(cycle -> cycle.get(tick % cycle.size()).stream())
                                .collect(Collectors.toSet()))
                .contains(at);
    }
}
