package dev.keymaze.testkit;

import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Direction;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** The walls of a random map, in one of the {@link Layout}s. */
final class FloorPlan {
    final int rows;
    final int columns;
    final Set<Position> open = new LinkedHashSet<>();
    private final SplittableRandom random;

    FloorPlan(Layout layout, int rows, int columns, SplittableRandom random) {
        this.rows = rows;
        this.columns = columns;
        this.random = random;
        switch (layout) {
            case NOISE -> openAtRandom(random.nextDouble(0.65, 1.05));
            case TREE -> digCorridors();
            case LOOPS -> {
                digCorridors();
                openAtRandom(random.nextDouble(0.03, 0.25));
            }
            case ROOMS -> {
                open.addAll(all());
                divide(new Position(1, 1), new Position(rows, columns));
            }
        }
    }

    List<Position> all() {
        return IntStream.range(0, rows * columns)
                .mapToObj(cell -> Position.ofXY(cell % columns, cell / columns))
                .toList();
    }

    /** Returns the steps from {@code source} to each open cell that it reaches without entering {@code shut}. */
    Map<Position, Integer> flood(Position source, Set<Position> shut) {
        Map<Position, Integer> steps = new LinkedHashMap<>(Map.of(source, 0));
        Deque<Position> queue = new ArrayDeque<>(List.of(source));
        while (!queue.isEmpty()) {
            Position from = queue.remove();
            for (Position to : openNeighbours(from)) {
                if (!shut.contains(to) && steps.putIfAbsent(to, steps.getOrDefault(from, 0) + 1) == null) {
                    queue.add(to);
                }
            }
        }
        return steps;
    }

    List<Position> openNeighbours(Position position) {
        List<Position> around = neighbours(position);
        around.retainAll(open);
        return around;
    }

    List<Position> neighbours(Position position) {
        List<Position> around = new ArrayList<>();
        for (Direction direction : Direction.values()) {
            around.add(position.step(direction));
        }
        around.removeIf(at -> at.row() < 1 || at.row() > rows || at.column() < 1 || at.column() > columns);
        return around;
    }

    private void openAtRandom(double share) {
        all().stream().filter(position -> random.nextDouble() < share).forEach(open::add);
    }

    /** Grows a tree. It opens only cells with one open neighbour, so no loop forms. Growing the newest tip makes long corridors. */
    private void digCorridors() {
        double newestFirst = random.nextDouble(0.3, 1);
        List<Position> tips = new ArrayList<>(List.of(Position.ofXY(random.nextInt(columns), random.nextInt(rows))));
        open.addAll(tips);
        while (!tips.isEmpty()) {
            int tip = random.nextDouble() < newestFirst ? tips.size() - 1 : random.nextInt(tips.size());
            List<Position> ways = neighbours(tips.get(tip)).stream()
                    .filter(next -> !open.contains(next) && openNeighbours(next).size() == 1)
                    .toList();
            if (ways.isEmpty()) {
                tips.remove(tip);
            } else {
                Position next = ways.get(random.nextInt(ways.size()));
                open.add(next);
                tips.add(next);
            }
        }
    }

    /** Recursive division. Walls lie on even lines and gaps on odd ones, so no wall shuts an earlier gap. */
    private void divide(Position first, Position last) {
        int height = last.row() - first.row();
        int width = last.column() - first.column();
        if (Math.max(height, width) < 4) {
            return;
        }
        if (height > width) {
            int row = first.row() + 1 + 2 * random.nextInt(height / 2);
            buildWall(new Position(row, first.column()), Direction.RIGHT, width + 1);
            divide(first, new Position(row - 1, last.column()));
            divide(new Position(row + 1, first.column()), last);
        } else {
            int column = first.column() + 1 + 2 * random.nextInt(width / 2);
            buildWall(new Position(first.row(), column), Direction.DOWN, height + 1);
            divide(first, new Position(last.row(), column - 1));
            divide(new Position(first.row(), column + 1), last);
        }
    }

    private void buildWall(Position from, Direction direction, int length) {
        int gap = 2 * random.nextInt((length + 1) / 2);
        int secondGap = random.nextInt(3 * length);
        Position position = from;
        for (int i = 0; i < length; i++, position = position.step(direction)) {
            if (i != gap && i != secondGap) {
                open.remove(position);
            }
        }
    }
}
