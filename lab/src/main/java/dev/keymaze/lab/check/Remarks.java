package dev.keymaze.lab.check;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import dev.keymaze.core.Grid;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Flag;
import dev.keymaze.core.cell.StandardType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** Puts into words a report's softlock, what no play picks up and what never opens, with the cells that each concerns. */
final class Remarks {
    private Remarks() {}

    static List<Finding> on(LevelReport report) {
        Maze maze = report.level();
        LevelContents contents = new LevelContents(maze);
        List<Finding> remarks = new ArrayList<>();
        if (report.softlock() instanceof Softlock.Found found) {
            Position end = found.route().get(found.route().size() - 1);
            String cost = maze.length(found.cost()).toPlainString();
            String thing = Phrases.thingIn(maze.cellAt(end), type -> true);
            remarks.add(new Finding(
                    "the goal is out of reach after a route of cost " + cost + " to " + thing + " at " + end,
                    List.of(end)));
            found.story().ifPresent(remarks::add);
        }
        for (String key : report.unreachableKeys().orElse(List.of())) {
            List<Position> copies = contents.providing(Flag.key(key));
            String where = copies.isEmpty() ? "" : " at " + Phrases.some(copies);
            remarks.add(new Finding(Phrases.named(key, "key") + where + " is unreachable", copies));
        }
        List<Position> lost = report.unreachableItems().orElse(List.of());
        for (String item : maze.space().terrain().items().names()) {
            add(remarks, contents.giving(item, lost), n -> Phrases.items(item, n), "is unreachable", "are unreachable");
        }
        IntFunction<String> doors = n -> n == 1 ? "door" : "doors";
        add(remarks, report.deadDoors().orElse(List.of()), doors, "never opens", "never open");
        add(remarks, report.deadLocks().orElse(List.of()), n -> n == 1 ? "lock" : "locks", "never opens", "never open");
        Grid grid = maze.space().grid();
        // A cell that requires an absent key is among the dead doors.
        SetMultimap<Flag, Position> stuck = LinkedHashMultimap.create();
        for (Position at : contents.requiringLost(0, flag -> !flag.isKey())) {
            contents.requirements(grid.cell(at)).forEach(need -> stuck.put(need.flag(), at));
        }
        stuck.asMap().forEach((flag, cells) -> {
            if (!flag.isKey() && contents.isLost(flag, 0)) {
                String why = ": nothing on the map provides " + Phrases.flag(flag);
                add(
                        remarks,
                        List.copyOf(cells),
                        n -> n == 1 ? "cell" : "cells",
                        "never opens" + why,
                        "never open" + why);
            }
        });
        List<Position> overWalls = contents.where(
                cell -> maze.cellAt(grid.position(cell)).has(StandardType.WALL) && contents.isMeantToOpen(cell));
        add(remarks, overWalls, doors, "is drawn over a wall", "are drawn over walls");
        return remarks;
    }

    private static void add(
            List<Finding> remarks, List<Position> cells, IntFunction<String> noun, String ofOne, String ofMany) {
        if (!cells.isEmpty()) {
            String verb = cells.size() == 1 ? ofOne : ofMany;
            remarks.add(
                    new Finding("the " + noun.apply(cells.size()) + " at " + Phrases.some(cells) + " " + verb, cells));
        }
    }
}
