package dev.keymaze.lab.report;

import dev.keymaze.core.Limits;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Replay;
import dev.keymaze.core.Route;
import dev.keymaze.core.Solver;
import dev.keymaze.core.Stats;
import dev.keymaze.io.picture.Drawing;
import dev.keymaze.io.terminal.JsonLine;
import dev.keymaze.lab.compare.HeatMap;
import dev.keymaze.lab.compare.MapResult;
import dev.keymaze.lab.compare.Result;
import dev.keymaze.lab.compare.Setup;
import dev.keymaze.lab.compare.Status;
import dev.keymaze.lab.compare.Summary;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Chooses the maps that the page draws, within bounds on memory, time and size, and draws them at the end. */
final class Gallery {
    private static final int FIRST_MAPS = 24;
    private static final int MORE_IF_WRONG = 8;
    private static final int MOST_CHARACTERS = 1_500_000;
    private static final int LONGEST_ROUTE = 50_000;
    private static final int PANEL_PIXELS = 440;
    private static final int LEGEND_PIXELS = 1100;

    /** Heat is sent as a byte a block: 0 for none, else 1 and this many more for each doubling of the count. */
    private static final int LEVELS_PER_DOUBLING = 4;

    private record Exhibit(int index, MapResult map, Maze maze) {}

    private final List<Exhibit> exhibits = new ArrayList<>();
    private long cells;

    void offer(int index, MapResult map) {
        int room = FIRST_MAPS + (map.has(Status.WRONG) ? MORE_IF_WRONG : 0);
        if (map.maze().isPresent() && exhibits.size() < room && cells < Maze.MAX_CELLS) {
            Maze maze = map.maze().get();
            exhibits.add(new Exhibit(index, map, maze));
            cells += (long) maze.rows() * maze.columns();
        }
    }

    /** Draws maps with a wrong answer first, and then the others in order, until the page is large enough. */
    List<JsonLine> draw(Setup setup, Summary summary) throws InterruptedException {
        exhibits.sort(Comparator.comparing(exhibit -> !exhibit.map().has(Status.WRONG)));
        List<JsonLine> pictures = new ArrayList<>();
        int characters = 0;
        for (int i = 0; i < exhibits.size() && characters < MOST_CHARACTERS; i++) {
            pictures.add(picture(exhibits.get(i), setup, summary));
            characters += pictures.get(i).toString().length();
        }
        return pictures;
    }

    private static JsonLine picture(Exhibit exhibit, Setup setup, Summary summary) throws InterruptedException {
        Maze maze = exhibit.maze();
        Drawing drawing = new Drawing(maze, PANEL_PIXELS);
        List<JsonLine> panels = new ArrayList<>();
        for (int i = 0; i < setup.solvers().size(); i++) {
            Result result = exhibit.map().results().get(i);
            JsonLine panel = new JsonLine();
            result.route().ifPresent(route -> addRoute(panel, maze, drawing, route));
            // One that has hung might do so again, and then spin for good.
            if (summary.standings().get(i).count(Status.HUNG) == 0) {
                trace(setup.solvers().get(i), maze, setup.limits(), result).ifPresent(heat -> addHeat(panel, heat));
            }
            panels.add(panel);
        }
        return new JsonLine()
                .put("map", exhibit.index())
                .put("rows", maze.rows())
                .put("columns", maze.columns())
                .put("ground", drawing.ground())
                .put("features", drawing.features())
                .put("legend", drawing.legend(LEGEND_PIXELS))
                .put("panels", panels);
    }

    /** Stops where the timed run did, and allows for the listener's cost. */
    private static Optional<HeatMap> trace(Solver solver, Maze maze, Limits limits, Result result)
            throws InterruptedException {
        long expanded = Column.counter(result, Stats::expanded).orElse(0L);
        if (expanded <= 0) {
            return Optional.empty();
        }
        return HeatMap.trace(
                solver,
                maze,
                limits.withMaxStates(expanded).withTimeout(limits.timeout().multipliedBy(2)));
    }

    private static void addHeat(JsonLine panel, HeatMap heat) {
        long[] counts = heat.counts();
        byte[] levels = new byte[counts.length];
        for (int i = 0; i < counts.length; i++) {
            if (counts[i] > 0) {
                levels[i] = (byte) (1 + Math.round(LEVELS_PER_DOUBLING * Math.log((double) counts[i]) / Math.log(2)));
            }
        }
        panel.put(
                "heat",
                new JsonLine()
                        .put("blockSide", heat.blockSide())
                        .put("columns", heat.columns())
                        .put("total", heat.total())
                        .put("levelsPerDoubling", LEVELS_PER_DOUBLING)
                        .put("levels", Base64.getEncoder().encodeToString(levels)));
    }

    private static void addRoute(JsonLine panel, Maze maze, Drawing drawing, Route route) {
        panel.put("steps", route.size() - 1);
        if (route.size() <= LONGEST_ROUTE && maze.replay(route) instanceof Replay.Legal) {
            panel.put("start", maze.start())
                    .put("route", drawing.route(route))
                    .put("keyOrder", drawing.keyOrder(route))
                    .put("spent", SpentCells.along(maze, route));
        }
    }
}
