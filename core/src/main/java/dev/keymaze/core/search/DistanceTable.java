package dev.keymaze.core.search;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import dev.keymaze.core.Grid;
import dev.keymaze.core.Heuristic;
import dev.keymaze.core.Jumps;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Moves;
import dev.keymaze.core.Position;
import dev.keymaze.core.Terrain;
import dev.keymaze.core.collect.BucketQueue;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.core.state.CompiledSpace;
import dev.keymaze.core.state.Transition;
import dev.keymaze.core.terrain.CompiledTerrain;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongBinaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The least cost from every cell of a maze to the nearest of some cells. A game can steer a crowd by one, and a heuristic can
 * be built on one. Immutable.
 *
 * <pre>{@code
 * DistanceTable home = DistanceTable.to(maze.holding("gold", 1), maze.exits());
 * Optional<Position> step = home.next(monster);
 * }</pre>
 *
 * <p>It takes one backward run of Dijkstra's algorithm. Nothing is picked up or spent on the way, and steps take no account of
 * time or turns.
 */
public final class DistanceTable {
    /** The cost from a cell that has no way to any of the targets. It is {@link Heuristic#DEAD_END}. */
    public static final long UNREACHABLE = Heuristic.DEAD_END;

    /** A move that is no plain step, as seen from where it ends. */
    private record Leap(int from, long cost) {}

    private final Grid grid;
    private final long[] costs;
    private final int[] next;

    private DistanceTable(Grid grid, Memory memory) {
        this.grid = grid;
        this.costs = memory.longs(grid.size());
        this.next = memory.ints(grid.size());
        Arrays.fill(costs, UNREACHABLE);
    }

    /** Returns the table for a walker who has what the maze starts with: see {@link Maze#holding} and {@link Maze#from}. */
    public static DistanceTable to(Maze maze, List<Position> targets) {
        CompiledSpace space = CompiledSpace.of(maze.space().fork(Memory.UNMETERED));
        return new DistanceTable(space.grid(), Memory.UNMETERED)
                .new Sweep(space.terrain(), space, (cell, cost) -> cost, Memory.UNMETERED)
                .from(cellsOf(targets, space.grid()));
    }

    /** Returns the table with every door and lock open, in which no cost is above that of any real play. */
    public static DistanceTable withDoorsOpen(Maze maze, List<Position> targets) {
        return withDoorsOpen(
                maze.space().terrain(), cellsOf(targets, maze.space().grid()), Memory.UNMETERED);
    }

    /** The same for a solver, which has the numbers of the cells, and a search or a budget to charge. */
    public static DistanceTable withDoorsOpen(Terrain terrain, int[] targets, Memory memory) {
        return repriced(terrain, targets, (cell, cost) -> cost, memory);
    }

    /**
     * The same with other prices, as for a Lagrangian bound.
     *
     * @param price is given the cell that a step or a jump enters and what that costs, and returns what to count. That is some
     *     fixed multiple of the cost, plus an amount for the cell, and neither is negative.
     */
    public static DistanceTable repriced(Terrain terrain, int[] targets, LongBinaryOperator price, Memory memory) {
        return new DistanceTable(terrain.grid(), memory).new Sweep((CompiledTerrain) terrain, null, price, memory)
                .from(targets);
    }

    private static int[] cellsOf(List<Position> positions, Grid grid) {
        return positions.stream().mapToInt(grid::cell).toArray();
    }

    /** Returns the cost from a cell, as the {@link Grid} numbers it, or {@link #UNREACHABLE}. */
    public long cost(int cell) {
        return costs[cell];
    }

    /** Returns the cost from a position, or {@link #UNREACHABLE}. */
    public long cost(Position from) {
        return costs[grid.cell(from)];
    }

    /** Returns where the first move of a cheapest way from a position ends. There is none from a target, or with no way. */
    public Optional<Position> next(Position from) {
        int cell = next[grid.cell(from)];
        return cell == 0 ? Optional.empty() : Optional.of(grid.position(cell));
    }

    /** Fills the table in. */
    private final class Sweep {
        private final CompiledTerrain terrain;
        private final Memory memory;
        private final BucketQueue queue;
        private final LongBinaryOperator price;

        private final int[] offsets = grid.offsets();

        /** The space whose start holds what the walker does, or null if every door is open. */
        private final @Nullable CompiledSpace holder;

        // By the cell where they end: slides and teleports, and the channels of jumps. By channel: its jumps.
        private final ListMultimap<Integer, Leap> leaps = ArrayListMultimap.create();
        private final ListMultimap<Integer, Integer> channels = ArrayListMultimap.create();
        private final ListMultimap<Integer, Leap> jumps = ArrayListMultimap.create();

        private final Map<Integer, Long> cheapestLandings = new HashMap<>();

        Sweep(CompiledTerrain terrain, @Nullable CompiledSpace holder, LongBinaryOperator price, Memory memory) {
            this.price = price;
            this.terrain = terrain;
            this.holder = holder;
            this.memory = memory;
            this.queue = new BucketQueue(memory, terrain.neighbourhood().unit());
            Jumps all = terrain.jumps();
            for (int jump = 0; jump < all.count(); jump++) {
                if (holder == null || !all.isForced(jump)) {
                    jumps.put(all.channel(jump), new Leap(all.origin(jump), all.cost(jump)));
                }
            }
            for (int channel : jumps.keySet()) {
                IntStream.range(0, all.landingCount(channel))
                        .forEach(i -> channels.put(all.landing(channel, i), channel));
            }
            if (holder != null) {
                Arrays.stream(terrain.specialCells())
                        .filter(cell -> terrain.onwardArcs(cell) != 0)
                        .forEach(cell -> addLongMovesOnto(cell, holder));
            }
        }

        private void addLongMovesOnto(int cell, CompiledSpace space) {
            Transition move = new Transition(space);
            for (int heading = 0; heading < terrain.neighbourhood().headings(); heading++) {
                int from = terrain.target(cell, heading ^ 1);
                if (grid.contains(grid.row(from), grid.column(from))
                        && move.step(from, space.start().flags(), heading)) {
                    leaps.put(move.cell(), new Leap(from, move.cost()));
                }
            }
        }

        DistanceTable from(int[] targets) {
            for (int target : targets) {
                reach(target, 0, 0);
            }
            while (!queue.isEmpty()) {
                int cell = queue.pop();
                if (costs[cell] == queue.highestPopped()
                        && terrain.trait(cell) != Terrain.BLOCKED
                        && (holder == null
                                || holder.isOpenTo(cell, holder.start().flags()))) {
                    followStepsInto(cell, costs[cell]);
                    if (!jumps.isEmpty() || !leaps.isEmpty()) {
                        followLeapsInto(cell, costs[cell]);
                    }
                }
                memory.work(1);
            }
            return DistanceTable.this;
        }

        private void followStepsInto(int cell, long cost) {
            int plain = terrain.plainSteps(cell);
            for (int rest = plain != Moves.NOT_PLAIN
                            ? plain
                            : (1 << terrain.neighbourhood().headings()) - 1;
                    rest != 0;
                    rest &= rest - 1) {
                int back = Integer.numberOfTrailingZeros(rest);
                int from = cell + offsets[back];
                if (from < costs.length && costs[from] > cost) {
                    long step = plain != Moves.NOT_PLAIN
                            ? terrain.neighbourhood().stepCost(back)
                            : costOfStep(from, back ^ 1, cell);
                    if (step != CompiledTerrain.SHUT) {
                        reach(from, cost + price.applyAsLong(cell, step), cell);
                    }
                }
            }
        }

        private long costOfStep(int from, int heading, int to) {
            if (!canStandOn(from) || !terrain.isOpen(from, heading)) {
                return CompiledTerrain.SHUT;
            }
            return holder == null
                    ? terrain.stepCost(from, heading)
                    : terrain.onward(to, heading) == CompiledTerrain.STOP
                            ? terrain.cost(
                                    from, heading, holder.flagsOn(holder.start().flags()))
                            : CompiledTerrain.SHUT;
        }

        private void followLeapsInto(int cell, long cost) {
            for (int channel : channels.get(
                    cell)) { // Only a landing that is the cheapest so far can make a jump cheaper, so a large channel
                // is followed a few times at most.
                long landing = cost + price.applyAsLong(cell, 0);
                if (landing < cheapestLandings.getOrDefault(channel, UNREACHABLE)) {
                    cheapestLandings.put(channel, landing);
                    jumps.get(channel)
                            .forEach(jump -> reach(jump.from, cost + price.applyAsLong(cell, jump.cost), cell));
                }
            }
            leaps.get(cell).stream()
                    .filter(leap -> canStandOn(leap.from))
                    .forEach(leap -> reach(leap.from, cost + leap.cost, cell));
        }

        /** A walker may start on a door that never opens. */
        private boolean canStandOn(int cell) {
            return terrain.trait(cell) != Terrain.BLOCKED || terrain.kind(cell).neverOpens();
        }

        private void reach(int cell, long cost, int onward) {
            if (cost < costs[cell]) {
                costs[cell] = cost;
                next[cell] = onward;
                queue.push(cost, cell);
            }
        }
    }
}
