package dev.keymaze.io.text;

import dev.keymaze.core.Atlas;
import dev.keymaze.core.Goal;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.StandardType;
import dev.keymaze.io.MapFormat;
import dev.keymaze.io.UnwritableMazeException;
import dev.keymaze.io.support.Words;
import java.util.LinkedHashMap;
import java.util.Map;

/** Gathers what a plain format cannot say of a maze, with one example of each kind of loss. */
final class Losses {
    private final MapFormat format;
    private final String keyNames;
    private final Atlas atlas;

    /** The first loss of each kind. */
    private final Map<String, String> losses = new LinkedHashMap<>();

    /**
     * Begins with the name, the goal and the rules of play, which no plain format states.
     *
     * @param keyNames the names that the format has for keys, in words
     */
    Losses(MapFormat format, Maze maze, Goal implied, String keyNames) {
        this.format = format;
        this.keyNames = keyNames;
        this.atlas = maze.atlas();
        maze.name().ifPresent(name -> add("the name " + Words.quoted(name)));
        if (maze.goal() != implied) {
            add("the goal " + maze.goal());
        }
        if (maze.moves() != Neighbourhood.FOUR) {
            add("the " + maze.moves() + " moves");
        }
        if (!atlas.parts().isEmpty()) {
            add("the world's parts");
        }
        if (maze.walkers() > 1) {
            add("the team of " + maze.walkers() + " walkers");
        }
        if (maze.turnCost() > 0 || maze.facing().isPresent() || !maze.allowsWaiting()) {
            add("the rules for turning and waiting");
        }
    }

    void add(String loss) {
        losses.put(loss, loss);
    }

    void addCell(Cell cell, Position position) {
        Feature feature = cell.features().get(0);
        String kind =
                cell.has(StandardType.FLOOR) ? "floor cost" : feature.type().name();
        String at = " at " + atlas.describe(position);
        if (cell.features().size() > 1) {
            losses.putIfAbsent("", "the stack " + cell + at);
        } else if (cell.has(StandardType.KEY) || cell.has(StandardType.DOOR)) {
            String name = Words.quoted(feature.label().orElseThrow());
            losses.putIfAbsent(kind, "the " + kind + " name " + name + at + " (its names are " + keyNames + ")");
        } else {
            String parameters = cell.has(StandardType.GUARD) ? " " + feature.arguments() : "";
            losses.putIfAbsent(kind, "the " + kind + parameters + at);
        }
    }

    void refuseIfAny() {
        if (!losses.isEmpty()) {
            throw new UnwritableMazeException(format, String.join(", and ", losses.values()));
        }
    }
}
