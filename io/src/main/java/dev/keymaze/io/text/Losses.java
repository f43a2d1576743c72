package dev.keymaze.io.text;

import dev.keymaze.core.Goal;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.StandardType;
import dev.keymaze.io.MapFormat;
import dev.keymaze.io.UnwritableMazeException;
import dev.keymaze.io.support.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Gathers what a plain format cannot say of a maze, with one example of each kind of loss. */
final class Losses {
    private final MapFormat format;
    private final String keyNames;
    private final List<String> losses = new ArrayList<>();
    private final Set<String> kinds = new HashSet<>();

    /**
     * Begins with the name, goal, moves and walkers, which no plain format states.
     *
     * @param keyNames the names that the format has for keys, in words
     */
    Losses(MapFormat format, Maze maze, Goal implied, String keyNames) {
        this.format = format;
        this.keyNames = keyNames;
        maze.name().ifPresent(name -> add("the name " + Words.quoted(name)));
        if (maze.goal() != implied) {
            add("the goal " + maze.goal());
        }
        if (maze.moves() != Neighbourhood.FOUR) {
            add("the " + maze.moves() + " moves");
        }
        if (maze.walkers() > 1) {
            add("the team of " + maze.walkers() + " walkers");
        }
    }

    void add(String loss) {
        losses.add(loss);
    }

    void addCell(Cell cell, Position position) {
        Feature feature = cell.features().get(0);
        CellType type = feature.type();
        boolean isStack = cell.features().size() > 1;
        if (!kinds.add(isStack ? "" : type.name())) {
            return;
        }
        String at = " at " + position;
        if (isStack) {
            add("the stack " + cell + at);
        } else if (type.equals(StandardType.KEY) || type.equals(StandardType.DOOR)) {
            String name = Words.quoted(feature.label().orElseThrow());
            add("the " + type.name() + " name " + name + at + " (its names are " + keyNames + ")");
        } else {
            add("the " + (type.equals(StandardType.FLOOR) ? "floor cost" : type.name()) + at);
        }
    }

    void refuseIfAny() {
        if (!losses.isEmpty()) {
            throw new UnwritableMazeException(format, String.join(", and ", losses));
        }
    }
}
