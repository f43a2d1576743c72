package dev.keymaze.core.search;

import static dev.keymaze.core.terrain.CompiledTerrain.SHUT;
import static dev.keymaze.core.terrain.CompiledTerrain.STOP;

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
import dev.keymaze.core.terrain.CompiledTerrain;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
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

    /** The rest of a move from a cell on: the arc by which it leaves, or {@code STOP}, and the cost from there to a target. */
    private record Tail(int cell, int arc, long cost) {}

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

    /**
     * Returns the table with every door and lock open, in which no cost is above that of any real play. Doors whose keys
     * are not on the map open too, as far as the limit of 64 flags allows.
     */
    public static DistanceTable withDoorsOpen(Maze maze, List<Position> targets) {
        Terrain terrain = CompiledTerrain.of(maze.space()).withEveryDoor();
        return withDoorsOpen(terrain, cellsOf(targets, terrain.grid()), Memory.UNMETERED);
    }

    /** The same for a solver, which has the numbers of the cells, and a search or a budget to charge. A door that nothing opens stays shut. */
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

        /** Such a door looks like a wall to the shortcut for plain floor, yet a walker may start on it. */
        private final boolean hasDoorsThatNeverOpen;

        /** The space whose start holds what the walker does, or null if every door is open. */
        private final @Nullable CompiledSpace holder;

        // The channels that land on each cell, and the jumps into each channel.
        private final ListMultimap<Integer, Integer> channels = ArrayListMultimap.create();
        private final ListMultimap<Integer, Integer> jumps = ArrayListMultimap.create();

        /** The tails of the moves that end on the latest cell, which are still to be followed back. */
        private final Deque<Tail> tails = new ArrayDeque<>();

        private final Map<Integer, Long> cheapestLandings = new HashMap<>();

        Sweep(CompiledTerrain terrain, @Nullable CompiledSpace holder, LongBinaryOperator price, Memory memory) {
            this.price = price;
            this.terrain = terrain;
            this.holder = holder;
            this.memory = memory;
            this.queue = new BucketQueue(memory, terrain.neighbourhood().unit());
            this.hasDoorsThatNeverOpen = Arrays.stream(terrain.specialCells())
                    .anyMatch(cell -> terrain.kind(cell).neverOpens());
            Jumps all = terrain.jumps();
            for (int jump = 0; jump < all.count(); jump++) {
                jumps.put(all.channel(jump), jump);
            }
            for (int channel : jumps.keySet()) {
                IntStream.range(0, all.landingCount(channel))
                        .forEach(i -> channels.put(all.landing(channel, i), channel));
            }
        }

        DistanceTable from(int[] targets) {
            for (int target : targets) {
                reach(target, 0, 0);
            }
            while (!queue.isEmpty()) {
                int cell = queue.pop();
                if (costs[cell] == queue.highestPopped() && canEnter(cell)) {
                    followMovesInto(cell, costs[cell]);
                }
                memory.work(1);
            }
            return DistanceTable.this;
        }

        /** A move goes on in only one way, so each arc of a slide is followed back once in the whole sweep. */
        private void followMovesInto(int end, long cost) {
            if (!jumps.isEmpty()) {
                followJumpsInto(end, cost);
            }
            int plain = tails.isEmpty() && !hasDoorsThatNeverOpen ? terrain.plainSteps(end) : Moves.NOT_PLAIN;
            if (plain != Moves.NOT_PLAIN) {
                for (int rest = plain; rest != 0; rest &= rest - 1) {
                    int back = Integer.numberOfTrailingZeros(rest);
                    if (costs[end + offsets[back]] > cost) {
                        long step = terrain.neighbourhood().stepCost(back);
                        reach(end + offsets[back], cost + price.applyAsLong(end, step), end);
                    }
                }
                return;
            }
            for (Tail tail = new Tail(end, STOP, cost); tail != null; tail = tails.poll()) {
                followStepsInto(tail, end);
            }
        }

        private void followStepsInto(Tail tail, int end) {
            for (int heading = 0; heading < terrain.neighbourhood().headings(); heading++) {
                int from = tail.cell - offsets[heading];
                if (from < costs.length
                        && terrain.canStandOn(from)
                        && terrain.isOpen(from, heading)
                        && cost(from, heading) != SHUT
                        && onward(tail.cell, heading) == tail.arc) {
                    long total = tail.cost + price.applyAsLong(tail.cell, cost(from, heading));
                    reach(from, total, end);
                    if (holder != null && canEnter(from) && (terrain.onwardArcs(from) >>> heading & 1) != 0) {
                        tails.add(new Tail(from, heading, total));
                    }
                }
            }
        }

        /** Only the cheapest landing so far can make a jump cheaper, so a large channel is followed a few times at most. */
        private void followJumpsInto(int end, long cost) {
            Jumps all = terrain.jumps();
            long landing = cost + price.applyAsLong(end, 0);
            for (int channel : channels.get(end)) {
                if (landing < cheapestLandings.getOrDefault(channel, UNREACHABLE)) {
                    cheapestLandings.put(channel, landing);
                    for (int jump : jumps.get(channel)) {
                        if (holder == null || !all.isForced(jump)) {
                            reach(all.origin(jump), cost + price.applyAsLong(end, all.cost(jump)), end);
                        } else if (canEnter(all.origin(jump))) {
                            tails.add(new Tail(all.origin(jump), CompiledTerrain.TELEPORT, cost));
                        }
                    }
                }
            }
        }

        /** Returns the arc by which a step into a cell goes on. With every door open, the walker may stop anywhere. */
        private int onward(int cell, int heading) {
            int arc = holder == null ? STOP : terrain.onward(cell, heading);
            return arc != STOP && cost(cell, arc) != SHUT && canEnter(terrain.target(cell, arc)) ? arc : STOP;
        }

        private long cost(int from, int arc) {
            return holder == null
                    ? terrain.stepCost(from, arc)
                    : terrain.cost(from, arc, holder.flagsOn(holder.start().flags()));
        }

        private boolean canEnter(int cell) {
            return terrain.trait(cell) != Terrain.BLOCKED
                    && (holder == null || holder.isOpenTo(cell, holder.start().flags()));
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
