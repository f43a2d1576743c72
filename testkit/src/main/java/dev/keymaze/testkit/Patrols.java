package dev.keymaze.testkit;

import com.google.common.math.IntMath;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Direction;
import dev.keymaze.testkit.Square.Values;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The cells that hazards and guards make unsafe at each tick, for the {@link Oracle}. It moves each guard step by step. */
final class Patrols {
    private static final Map<Character, Direction> WAYS =
            Map.of('U', Direction.UP, 'D', Direction.DOWN, 'L', Direction.LEFT, 'R', Direction.RIGHT);

    /** One tick of each round of so many ticks. */
    private record Moment(int tick, int round) {}

    private final Map<Position, List<Moment>> unsafe = new HashMap<>();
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
            String pattern = hazard.text("pattern");
            add(pattern.length(), tick -> pattern.charAt(tick) == 'x' ? List.of(home) : List.of());
        }
        for (Values guard : square.all("guard")) {
            List<Position> beat = beat(home, guard);
            int round = lcm(beat.size(), Math.max(1, guard.text("looks").length()));
            add(round, tick -> seen(guard, beat.get(tick % beat.size()), tick));
            isTimed |= !guard.text("path").isEmpty();
        }
        isTimed |= square.has("timer");
    }

    private void add(int round, IntFunction<List<Position>> unsafeAt) {
        for (int tick = 0; tick < round; tick++) {
            for (Position at : unsafeAt.apply(tick)) {
                unsafe.computeIfAbsent(at, unused -> new ArrayList<>()).add(new Moment(tick, round));
            }
        }
        isTimed |= round > 1;
        period = lcm(period, round);
    }

    private static int lcm(int one, int other) {
        return one / IntMath.gcd(one, other) * other;
    }

    /** Returns where a guard stands at each tick of its round. */
    private List<Position> beat(Position home, Values guard) {
        String path = guard.text("path");
        List<Position> cells = new ArrayList<>(List.of(home));
        if (!path.matches("[UDLR]")) {
            for (int i = 1; i < path.length(); i++) {
                Direction step = WAYS.get(path.charAt(i - 1));
                cells.add(step == null ? cells.get(i - 1) : cells.get(i - 1).step(step));
            }
            return cells;
        }
        ray(home, "DURL".charAt("UDLR".indexOf(path)), isWall).forEach(behind -> cells.add(0, behind));
        ray(home, path.charAt(0), isWall).forEach(cells::add);
        for (int i = guard.text("at-wall").equals("wrap") ? 0 : cells.size() - 2; i > 0; i--) {
            cells.add(cells.get(i));
        }
        Collections.rotate(cells, -cells.indexOf(home));
        return cells;
    }

    private List<Position> seen(Values guard, Position from, int tick) {
        String looks = guard.text("looks");
        String ways = looks.isEmpty() ? "UDLR" : String.valueOf(looks.charAt(tick % looks.length()));
        List<Position> seen = new ArrayList<>(List.of(from));
        for (char way : ways.replace(".", "").toCharArray()) {
            ray(from, way, isOpaque).limit(guard.number("range")).forEach(seen::add);
        }
        return seen;
    }

    /** Returns the cells in a line from one, up to the first that stops it. */
    private static Stream<Position> ray(Position from, char letter, Predicate<Position> stopsIt) {
        Direction way = Objects.requireNonNull(WAYS.get(letter));
        return Stream.iterate(from.step(way), stopsIt.negate(), at -> at.step(way));
    }

    boolean isUnsafe(Position at, int tick) {
        return unsafe.containsKey(at) && unsafe.get(at).stream().anyMatch(moment -> tick % moment.round == moment.tick);
    }
}
