package dev.keymaze.io.picture;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Position;
import dev.keymaze.core.Replay;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.io.picture.RouteLine.Pickup;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * The layers of a maze's picture, as SVG fragments, for a page that puts its own between them. Most callers want
 * {@link Picture}. From the bottom up: {@link #ground()}, {@link #route}, {@link #features()}, {@link #keyOrder}.
 * Time and size are linear in the cells and the route.
 */
public final class Drawing {
    /** The side of a cell, in the units of every layer. */
    public static final int CELL = Svg.CELL;

    private static final double LARGEST_CELL_PIXELS = 56;
    private static final double CLOSE_CELL_PIXELS = 18;
    private static final double LEGIBLE_ICON_PIXELS = 24;
    private static final int MOST_LEGEND_ENTRIES = 160;

    /**
     * An icon, and what it stands for.
     *
     * @param icon markup that fills one cell centred on the origin
     * @param meaning plain text
     */
    public record Caption(String icon, String meaning) {
        Caption(Svg icon, String meaning) {
            this(icon.toString(), meaning);
        }
    }

    private record Symbol(List<Feature> features, double scale) {}

    private final Maze maze;
    private final double cellPixels;
    private final Survey survey;
    private final Labels labels;
    private final Icons icons;
    private final Ground ground;

    /** Prepares the layers of a maze whose longer side will be shown at about this many pixels. */
    public Drawing(Maze maze, int pixels) {
        this.maze = maze;
        this.cellPixels = Math.min(LARGEST_CELL_PIXELS, (double) pixels / Math.max(maze.rows(), maze.columns()));
        this.survey = new Survey(maze);
        this.labels = new Labels(names());
        this.icons = new Icons(labels);
        this.ground = new Ground(maze, survey, labels, cellPixels);
    }

    private List<String> names() {
        List<String> names = new ArrayList<>(maze.keys());
        survey.tinted.keySet().forEach(type -> names.add(type.name()));
        survey.icons.values().stream()
                .flatMap(List::stream)
                .filter(Icons::isColoured)
                .forEach(feature -> names.add(Icons.nameOf(feature)));
        return names;
    }

    /** Returns the CSS that the layers need. Give their {@code svg} element the class {@code km}. */
    public static String stylesheet() {
        try {
            return Resources.toString(Resources.getResource(Drawing.class, "picture.css"), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns the floor, its costs, the guards' sight and the walls. */
    public String ground() {
        return ground.markup().toString();
    }

    /** Returns the icons: one {@code use} element for each cell that has any, placed at the cell's centre. */
    public String features() {
        Map<Symbol, Integer> ids = new HashMap<>();
        Svg symbols = new Svg();
        Svg uses = new Svg();
        survey.icons.forEach((cell, features) -> {
            Position at = maze.space().grid().position(cell);
            Symbol symbol = new Symbol(features, iconScale(at));
            if (ids.putIfAbsent(symbol, ids.size()) == null) {
                String title = features.stream().map(Drawing::describe).collect(Collectors.joining(", "));
                symbols.add("<g id=\"km-%s\" transform=\"scale(%s)\">", ids.size() - 1, symbol.scale())
                        .add("<title>%s</title>%s</g>\n", title, icons.stack(features));
            }
            uses.add(
                    "<use xlink:href=\"#km-%s\" x=\"%s\" y=\"%s\"/>",
                    ids.get(symbol), Svg.centreX(at), Svg.centreY(at));
        });
        return Svg.of("<defs>%s</defs>%s\n", symbols, uses).toString();
    }

    /**
     * Returns the line of a route. So that a script can play it back, each leg is a path whose {@code data-from} is
     * the index in the route where it begins, and whose data has one space before each step. What belongs to a single
     * step, such as a jump's arc, has a {@code data-step}.
     *
     * @throws IllegalArgumentException if the route is illegal
     */
    public String route(List<Position> route) {
        List<Pickup> pickups = pickups(route);
        double width = Math.max(1.7, (isClose(cellPixels) ? 1.8 : 2.4) * CELL / cellPixels);
        return new RouteLine(maze, route, width, isClose(cellPixels))
                .draw(pickups, labels)
                .toString();
    }

    /**
     * Returns "1st", "2nd" and so on beside the keys that a route picks up, each with the
     * {@code data-step} at which it does and the index of its {@code data-key} among the {@link #keys()}.
     *
     * @throws IllegalArgumentException if the route is illegal
     */
    public String keyOrder(List<Position> route) {
        Svg badges = new Svg();
        int number = 0;
        for (Pickup pickup : pickups(route)) {
            Svg badge = Icons.ordinal(++number);
            badges.add(
                            "<g data-step=\"%s\" data-key=\"%s\">",
                            pickup.index(), maze.keys().indexOf(pickup.key()))
                    .add("%s</g>\n", beside(route.get(pickup.index()), 1, badge));
        }
        return badges.toString();
    }

    /** Returns the icon and the name of each of {@link Maze#keys()}. */
    public List<Caption> keys() {
        return maze.keys().stream()
                .map(name -> new Caption(icons.stack(Cell.key(name).features()), name))
                .toList();
    }

    /** Says what the icons and shades mean: each type once, and every name that its tag does not spell out. */
    public List<Caption> legend() {
        Map<String, Feature> samples = new TreeMap<>();
        survey.icons.values().stream().flatMap(List::stream).forEach(feature -> {
            boolean shortened = feature.label()
                    .filter(name -> !labels.of(name).tag().equals(name))
                    .isPresent();
            samples.putIfAbsent(shortened ? describe(feature) : feature.type().name(), feature);
        });
        List<Caption> legend = new ArrayList<>();
        samples.entrySet().stream()
                .limit(MOST_LEGEND_ENTRIES)
                .forEach(sample -> legend.add(new Caption(icons.of(sample.getValue()), sample.getKey())));
        ground.swatches.forEach((meaning, swatch) -> legend.add(new Caption(swatch, meaning)));
        return legend;
    }

    /**
     * Says what the colours and badges of a route mean.
     *
     * @throws IllegalArgumentException if the route is illegal
     */
    public List<Caption> legend(List<Position> route) {
        return RouteLine.legend(pickups(route), route.size() - 1, labels);
    }

    /** Places a badge at a cell's top right corner, or with a {@code side} of -1 at its bottom left. */
    Svg beside(Position at, int side, Svg badge) {
        double scale = Math.max(0.8, 1.45 * CELL / cellPixels);
        double reach = 7 * iconScale(at) + 2 * (scale - 0.8);
        return Svg.of(
                "<g transform=\"translate(%s %s)scale(%s)\">%s</g>",
                Svg.centreX(at) + side * reach, Svg.centreY(at) - side * reach, scale, badge);
    }

    double cellPixels() {
        return cellPixels;
    }

    /** On a large map icons outgrow their cells, to stay legible, as long as they cover little of it and of each other. */
    double iconScale(Position at) {
        double roomy = Math.sqrt(maze.rows() * (maze.columns() / (10.0 * Math.max(1, survey.icons.size()))));
        double scale = Math.min(LEGIBLE_ICON_PIXELS / cellPixels, roomy);
        return Math.max(1, survey.hasIconNear(at, (int) (0.7 * scale)) ? scale / 2 : scale);
    }

    /** Returns whether a cell has room for fine detail. */
    static boolean isClose(double cellPixels) {
        return cellPixels >= CLOSE_CELL_PIXELS;
    }

    private List<Pickup> pickups(List<Position> route) {
        checkArgument(maze.replay(route) instanceof Replay.Legal, "only a legal route can be drawn");
        return RouteLine.pickups(maze, route);
    }

    private static String describe(Feature feature) {
        return feature.type().name() + feature.label().map(name -> " " + name).orElse("");
    }
}
