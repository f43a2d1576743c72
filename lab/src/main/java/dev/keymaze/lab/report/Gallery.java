package dev.keymaze.lab.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Lists;
import dev.keymaze.core.Limits;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Part;
import dev.keymaze.core.Replay;
import dev.keymaze.core.Route;
import dev.keymaze.core.Solver;
import dev.keymaze.core.Stats;
import dev.keymaze.io.picture.Drawing;
import dev.keymaze.io.picture.Timeline;
import dev.keymaze.io.terminal.JsonLine;
import dev.keymaze.lab.compare.Result;
import dev.keymaze.lab.compare.Setup;
import dev.keymaze.lab.compare.Status;
import dev.keymaze.lab.compare.Summary;
import dev.keymaze.lab.report.Shortlist.Exhibit;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;

/** Draws maps for the page, each with every solver's search and route, until the page is large enough. */
record Gallery(Setup setup, Summary summary) {
    private static final int MOST_CHARACTERS = 2_200_000;

    /** Maps that come later are drawn without their searches, which take most of the room. */
    private static final int MOST_WITH_SEARCHES = 1_000_000;

    private static final int LONGEST_ROUTE = 50_000;
    private static final int PANEL_PIXELS = 440;

    /** Up to this many maps have room for finer blocks. */
    private static final int FEW_MAPS = 4;

    private static final int FINE_BLOCKS_ACROSS = 128;
    private static final int COARSE_BLOCKS_ACROSS = 64;

    /** Returns each picture as JSON that is compressed, and then written in base 64. */
    List<String> draw(List<Exhibit> exhibits) throws IOException {
        int blocksAcross = exhibits.size() <= FEW_MAPS ? FINE_BLOCKS_ACROSS : COARSE_BLOCKS_ACROSS;
        List<String> pictures = new ArrayList<>();
        int characters = 0;
        for (Exhibit exhibit : exhibits) {
            String picture = packed(picture(exhibit, blocksAcross, characters < MOST_WITH_SEARCHES));
            if (characters + picture.length() > MOST_CHARACTERS && !pictures.isEmpty()) {
                picture = packed(picture(exhibit, blocksAcross, false));
            }
            characters += picture.length();
            if (characters > MOST_CHARACTERS && !pictures.isEmpty()) {
                break;
            }
            pictures.add(picture);
        }
        return pictures;
    }

    private static String packed(JsonLine json) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(json.toString().getBytes(UTF_8));
        }
        return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }

    private JsonLine picture(Exhibit exhibit, int blocksAcross, boolean withSearches) {
        Maze maze = exhibit.maze();
        Drawing drawing = new Drawing(maze, PANEL_PIXELS);
        Frames frames = new Frames(maze);
        List<JsonLine> panels = new ArrayList<>();
        for (Result result : exhibit.map().results()) {
            JsonLine panel = new JsonLine();
            result.route().ifPresent(route -> addRoute(panel, maze, drawing, frames, route));
            if (withSearches) {
                Optional<SearchTrace> trace = trace(panels.size(), maze, result, blocksAcross);
                panel.put("trace", trace.map(SearchTrace::toJson));
            }
            panels.add(panel);
        }
        return new JsonLine()
                .put("map", exhibit.index())
                .put("parts", Lists.transform(maze.atlas().parts(), Gallery::part))
                .put("ground", drawing.ground())
                .put("features", drawing.features())
                .put("belongings", captions(drawing.belongings()))
                .put("dangers", frames.toJson(drawing))
                .put("walkers", walkers(maze))
                .put("legend", captions(drawing.legend()))
                .put("panels", panels);
    }

    private static List<Object> part(Part part) {
        return List.of(part.name(), part.row(), part.column(), part.rows(), part.columns());
    }

    /** Stops where the timed run did, and allows for the listener's cost. */
    private Optional<SearchTrace> trace(int solver, Maze maze, Result result, int blocksAcross) {
        long expanded = Column.stats(result).map(Stats::expanded).orElse(0L);
        // One that has hung might do so again, and then spin for good.
        if (expanded <= 0 || summary.standings().get(solver).count(Status.HUNG) > 0) {
            return Optional.empty();
        }
        Duration timeout = setup.limits().timeout().multipliedBy(2);
        Limits limits = setup.limits().withMaxStates(expanded).withTimeout(timeout);
        // Where states are of another kind, the moves that the search lists are not the solver's.
        int followed = result.stateUnit().equals(Solver.CELL_AND_FLAGS) ? blocksAcross * blocksAcross : 0;
        return new SearchTrace(maze, blocksAcross, followed)
                .record(setup.solvers().get(solver), limits);
    }

    private static void addRoute(JsonLine panel, Maze maze, Drawing drawing, Frames frames, Route route) {
        panel.put("steps", route.size() - 1);
        if (route.size() <= LONGEST_ROUTE && maze.replay(route) instanceof Replay.Legal) {
            Timeline timeline = new Timeline(maze, route);
            Drawing.RouteLayers layers = drawing.route(timeline);
            JsonLine playable = new JsonLine()
                    .put("line", layers.line())
                    .put("keyOrder", layers.keyOrder())
                    .put("legend", captions(layers.legend()))
                    .put("held", Lists.transform(timeline.held(), Gallery::pairs))
                    .put("ticks", frames.along(route))
                    .put("spent", timeline.spentCells());
            panel.put("route", playable);
        }
    }

    private static List<JsonLine> walkers(Maze maze) {
        return IntStream.range(0, maze.walkers())
                .mapToObj(walker -> new JsonLine()
                        .put("start", maze.starts().get(walker))
                        .put("colour", maze.walkers() > 1 ? Drawing.walkerColour(walker) : null))
                .toList();
    }

    private static List<List<Number>> pairs(List<Timeline.Change> changes) {
        return Lists.transform(changes, change -> List.of(change.step(), change.to()));
    }

    private static List<JsonLine> captions(List<Drawing.Caption> captions) {
        return Lists.transform(
                captions, each -> new JsonLine().put("icon", each.icon()).put("meaning", each.meaning()));
    }
}
