package dev.keymaze.core;

import com.google.common.collect.Lists;
import dev.keymaze.core.plugin.Spelling;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a maze's designer calls its places. A <em>world</em> is a maze made of named parts, and people count rows and
 * columns within a part. A {@link Position} is always a cell of the whole grid, and the atlas translates. Immutable.
 *
 * <pre>{@code
 * Position stairs = maze.atlas().position("cellar", new Position(3, 4));
 * maze.atlas().describe(stairs);   // cellar(3,4)
 * }</pre>
 *
 * @param parts the parts, in the order that stairs join them; there are none unless the maze is a world
 * @param captions the name or the class that an editor shows for the thing in a cell. They only serve reports, so they
 *     make no difference to whether two mazes are equal.
 */
public record Atlas(List<Part> parts, Map<Position, String> captions) {
    /** The atlas of a maze that names no place. */
    public static final Atlas NONE = new Atlas(List.of(), Map.of());

    /** Returns the part that a cell lies in, if any. */
    public Optional<Part> partAt(Position position) {
        return parts.isEmpty()
                ? Optional.empty()
                : parts.stream().filter(part -> part.contains(position)).findFirst();
    }

    /** Returns a position as people write it: {@code cellar(3,4)}, or {@code (3,4)} if it lies in no part. */
    public String describe(Position position) {
        Part part = partAt(position).orElse(null);
        return part == null ? position.toString() : part.name() + part.toOwn(position);
    }

    /**
     * Returns the cell that people mean by a position in a part. The name may be empty unless there are several parts.
     *
     * @throws InvalidMazeException if there is no such part, or the position lies outside it
     */
    public Position position(String part, Position own) {
        if (part.isEmpty() && parts.isEmpty()) {
            return own;
        }
        for (Part named : parts) {
            if (named.name().equals(part) || (part.isEmpty() && parts.size() == 1)) {
                if (!named.contains(named.toWhole(own))) {
                    throw new InvalidMazeException(own + " is outside " + named.name() + ", which runs from (1,1) to "
                            + new Position(named.rows(), named.columns()));
                }
                return named.toWhole(own);
            }
        }
        if (parts.isEmpty()) {
            throw new InvalidMazeException("the map is not a world, so it has no part \"" + part + "\"");
        }
        if (part.isEmpty()) {
            String example = parts.get(0).name() + ":" + own.row() + "," + own.column();
            throw new InvalidMazeException("on a world, a position needs its part, as in " + example);
        }
        throw new InvalidMazeException(Spelling.unknown("part", part, Lists.transform(parts, Part::name)));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Atlas atlas && parts.equals(atlas.parts);
    }

    @Override
    public int hashCode() {
        return parts.hashCode();
    }
}
