package dev.keymaze.io;

import dev.keymaze.core.Goal;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.Position;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What a user adds to a map file. Null leaves a choice to the file.
 *
 * <pre>{@code ReadOptions.NONE.withFrom(new Position(2, 3)).withGoal(Goal.ALL_KEYS)}</pre>
 *
 * @param format the name of the format, in place of telling it from the content
 * @param from the start, in place of the map's own
 * @param to the only exit, in place of the map's own
 * @param toEdge whether every cell on the grid's rim is an exit, in place of the map's own and of {@code to}
 * @param goal the goal, in place of the map's own
 * @param legend what the symbols or tiles mean; see {@link MapFormats#readLegend(MapSource)}
 * @param moves the steps that walkers take, in place of the map's own
 * @param settings sets anything else on the map's builder, such as a turn cost
 */
public record ReadOptions(
        @Nullable String format,
        @Nullable Position from,
        @Nullable Position to,
        boolean toEdge,
        @Nullable Goal goal,
        @Nullable Legend legend,
        @Nullable Neighbourhood moves,
        UnaryOperator<MazeBuilder> settings) {
    /** Takes the file as it is. */
    public static final ReadOptions NONE =
            new ReadOptions(null, null, null, false, null, null, null, builder -> builder);

    /** As a start and an exit, this says that they lie in other parts of a world. */
    private static final Position ELSEWHERE = new Position(0, 0);

    /** Returns these options with another format. */
    public ReadOptions withFormat(@Nullable String format) {
        return new ReadOptions(format, from, to, toEdge, goal, legend, moves, settings);
    }

    /** Returns these options with another start. */
    public ReadOptions withFrom(@Nullable Position from) {
        return new ReadOptions(format, from, to, toEdge, goal, legend, moves, settings);
    }

    /** Returns these options with another exit. */
    public ReadOptions withTo(@Nullable Position to) {
        return new ReadOptions(format, from, to, toEdge, goal, legend, moves, settings);
    }

    /** Returns these options with the grid's rim as the exits, or not. */
    public ReadOptions withToEdge(boolean toEdge) {
        return new ReadOptions(format, from, to, toEdge, goal, legend, moves, settings);
    }

    /** Returns these options with another goal. */
    public ReadOptions withGoal(@Nullable Goal goal) {
        return new ReadOptions(format, from, to, toEdge, goal, legend, moves, settings);
    }

    /** Returns these options with another legend. */
    public ReadOptions withLegend(@Nullable Legend legend) {
        return new ReadOptions(format, from, to, toEdge, goal, legend, moves, settings);
    }

    /** Returns these options with other moves. */
    public ReadOptions withMoves(@Nullable Neighbourhood moves) {
        return new ReadOptions(format, from, to, toEdge, goal, legend, moves, settings);
    }

    /** Returns these options with another number of walkers. */
    public ReadOptions withWalkers(@Nullable Integer walkers) {
        return walkers == null ? this : with(builder -> builder.walkers(walkers));
    }

    /** Returns these options with one more setting, as in {@code with(builder -> builder.turnCost(5))}. */
    public ReadOptions with(UnaryOperator<MazeBuilder> setting) {
        return new ReadOptions(
                format, from, to, toEdge, goal, legend, moves, builder -> setting.apply(settings.apply(builder)));
    }

    ReadOptions forPart() {
        return withFrom(ELSEWHERE).withTo(ELSEWHERE);
    }

    /** Returns whether what is read is a part of a world, and so needs no start and no exit of its own. */
    public boolean isForPart() {
        return ELSEWHERE.equals(to) && ELSEWHERE.equals(from);
    }

    /** Returns whether these options say where the exits are, so that the map need not. */
    public boolean hasExits() {
        return to != null || toEdge;
    }

    /** Returns the lines of the legend that are about symbols, and so not for editors. */
    public List<LegendLine> symbolLegend() {
        return legend == null
                ? List.of()
                : legend.lines().stream().filter(line -> !line.isForTiled()).toList();
    }

    /** Gives a builder all that is chosen here, and returns it. */
    public MazeBuilder applyTo(MazeBuilder builder) {
        if (from != null) {
            builder.start(from);
        }
        if (toEdge) {
            builder.exitsOnRim();
        } else if (to != null) {
            builder.exits(to);
        }
        if (moves != null) {
            builder.moves(moves);
        }
        return settings.apply(goal == null ? builder : builder.goal(goal));
    }
}
