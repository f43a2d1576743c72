package dev.keymaze.lab.check;

import dev.keymaze.core.Maze;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Flag;
import dev.keymaze.core.cell.StandardType;
import java.util.ArrayList;
import java.util.List;

/** Puts into words a report's softlock, what no play picks up and what never opens, with the cells that each concerns. */
final class Remarks {
    private final Maze maze;
    private final List<Finding> remarks = new ArrayList<>();

    private Remarks(Maze maze) {
        this.maze = maze;
    }

    static List<Finding> on(LevelReport report) {
        return new Remarks(report.level()).list(report);
    }

    private List<Finding> list(LevelReport report) {
        LevelContents contents = new LevelContents(maze);
        if (report.softlock() instanceof Softlock.Found found) {
            Position end = found.route().get(found.route().size() - 1);
            String cost = maze.length(found.cost()).toPlainString();
            String thing = Phrases.thingAt(maze, end, type -> true);
            remarks.add(new Finding(
                    "the goal is out of reach after a route of cost " + cost + " to " + thing, List.of(end)));
            found.story().ifPresent(remarks::add);
        }
        for (String key : report.unreachableKeys().orElse(List.of())) {
            List<Position> copies = contents.providing(Flag.key(key));

            remarks.add(new Finding(Phrases.at(maze, Phrases.named(key, "key"), copies) + " is unreachable", copies));
        }
        List<Position> lost = report.unreachableItems().orElse(List.of());
        for (String item : maze.space().terrain().items().names()) {
            List<Position> cells = contents.giving(item, lost);
            add(cells, Phrases.item(item), "is unreachable", Phrases.items(item, 2), "are unreachable");
        }
        add(report.deadDoors().orElse(List.of()), "door", "never opens", "doors", "never open");
        add(report.deadLocks().orElse(List.of()), "lock", "never opens", "locks", "never open");
        for (Flag flag : contents.absentFlags()) {
            String why = ": nothing on the map provides " + Phrases.flag(flag);
            List<Position> cells = contents.requiringLost(0, flag::equals);
            add(cells, "cell", "never opens" + why, "cells", "never open" + why);
        }
        List<Position> overWalls =
                contents.where(cell -> contents.at(cell).has(StandardType.WALL) && contents.isMeantToOpen(cell));
        add(overWalls, "door", "is drawn over a wall", "doors", "are drawn over walls");
        // A button that opens several doors is several keys in one cell.
        return remarks.stream().distinct().toList();
    }

    private void add(List<Position> cells, String one, String is, String many, String are) {
        if (!cells.isEmpty()) {
            boolean isOne = cells.size() == 1;
            remarks.add(new Finding(
                    Phrases.at(maze, "the " + (isOne ? one : many), cells) + " " + (isOne ? is : are), cells));
        }
    }
}
