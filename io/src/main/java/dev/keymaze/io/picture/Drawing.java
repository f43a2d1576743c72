package dev.keymaze.io.picture;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.StandardType;
import dev.keymaze.io.picture.WalkedRoute.Pickup;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The layers of a maze's picture, as SVG fragments, for a page that puts its own between them. Most callers want
 * {@link Picture}. From the bottom up: {@link #ground()}, a {@link #route}'s line, {@link #features()}, its badges.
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

    /**
     * A route's part of the picture, laid out so that a script can play it. What belongs to a single step, such as a
     * jump's arc or a badge, has a {@code data-step}.
     *
     * @param line a path for each stretch. Its {@code data-from} is the index in the route where it begins, its
     *     {@code data-walker} counts from 0, and its data has one space before each step.
     * @param keyOrder "1st", "2nd" and so on, beside the keys that are picked up
     * @param legend what the colours and badges mean
     */
    public record RouteLayers(String line, String keyOrder, List<Caption> legend) {}

    /** The look of a cell. {@code walker} is the one of a team that starts there, or -1. */
    private record Symbol(List<Feature> features, double scale, int walker) {}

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
        itemNames().stream().filter(name -> !name.equals(Icons.SMALL_KEY_NAME)).forEach(names::add);
        survey.tinted.keySet().forEach(type -> names.add(type.name()));
        survey.icons.values().stream()
                .flatMap(List::stream)
                .filter(Icons::isColoured)
                .forEach(feature -> names.add(Icons.nameOf(feature)));
        return names;
    }

    private List<String> itemNames() {
        return maze.space().terrain().items().names();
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
        List<Position> team = maze.walkers() > 1 ? maze.starts() : List.of();
        Map<Symbol, Integer> ids = new HashMap<>();
        Svg symbols = new Svg();
        Svg uses = new Svg();
        survey.icons.forEach((cell, features) -> {
            Position at = maze.space().grid().position(cell);
            Symbol symbol = new Symbol(features, iconScale(at), team.indexOf(at));
            if (ids.putIfAbsent(symbol, ids.size()) == null) {
                symbols.add("%s", define(symbol, ids.size() - 1));
            }
            uses.add("<use xlink:href=\"#km-%s\"", ids.get(symbol))
                    .add(survey.usedUp.get(cell) ? " class=\"km-spent\"" : "")
                    .add(" x=\"%s\" y=\"%s\"/>", Svg.centreX(at), Svg.centreY(at));
        });
        return Svg.of("<defs>%s</defs>%s\n", symbols, uses).toString();
    }

    private Svg define(Symbol symbol, int id) {
        String title = symbol.features().stream().map(FeatureWords::title).collect(Collectors.joining(", "));
        List<Svg> parts = symbol.features().stream()
                .map(feature -> icon(feature, symbol.walker()))
                .toList();
        return Svg.of("<g id=\"km-%s\" transform=\"scale(%s)\">", id, symbol.scale())
                .add("<title>%s</title>%s</g>\n", title, Icons.stack(parts));
    }

    /**
     * Draws a route, which need not reach the goal.
     *
     * @throws IllegalArgumentException if it is illegal
     */
    public RouteLayers route(List<Position> route) {
        WalkedRoute walked = new WalkedRoute(maze, route);
        RouteColours colours = new RouteColours(walked, labels, maze.walkers());
        double width = Math.max(1.7, (isClose(cellPixels) ? 1.8 : 2.4) * CELL / cellPixels);
        Svg line = new RouteLine(maze.space().grid(), walked, width, isClose(cellPixels)).draw(colours);
        List<Caption> legend = new ArrayList<>(colours.legend());
        if (!walked.pickups.isEmpty()) {
            legend.add(new Caption(Svg.of("<g transform=\"scale(1.5)\">%s</g>", Badges.ordinal(1)), "order of pickup"));
        }
        return new RouteLayers(line.toString(), keyOrder(walked.pickups).toString(), legend);
    }

    private Svg keyOrder(List<Pickup> pickups) {
        Svg badges = new Svg();
        int number = 0;
        for (Pickup pickup : pickups) {
            Svg badge = beside(pickup.at(), 1, Badges.ordinal(++number));
            badges.add("<g data-step=\"%s\">%s</g>\n", pickup.index(), badge);
        }
        return badges;
    }

    /** Returns the icon and the name of all that can be held: each of {@link Maze#keys()}, and then each item. */
    public List<Caption> belongings() {
        return Stream.concat(
                        maze.keys().stream().map(name -> new Caption(icons.key(name), name)),
                        itemNames().stream().map(name -> new Caption(icons.item(name), name)))
                .toList();
    }

    /** Returns the colour of a walker's start and route, if it is one of a team. */
    public static String walkerColour(int walker) {
        return Labels.ofWalker(walker).colour().fill;
    }

    /** Says what the icons and shades mean: each type once, and every name that its tag does not spell out. */
    public List<Caption> legend() {
        Map<String, Feature> samples = new TreeMap<>();
        survey.icons.values().stream().flatMap(List::stream).forEach(feature -> {
            boolean shortened = feature.label()
                    .filter(name -> !labels.of(name).tag().equals(name))
                    .isPresent();
            samples.putIfAbsent(FeatureWords.caption(feature, shortened), feature);
        });
        List<Caption> legend = new ArrayList<>();
        samples.entrySet().stream()
                .limit(MOST_LEGEND_ENTRIES)
                .forEach(sample ->
                        legend.add(new Caption(icon(sample.getValue(), maze.walkers() > 1 ? 0 : -1), sample.getKey())));
        ground.swatches.forEach((meaning, swatch) -> legend.add(new Caption(swatch, meaning)));
        return legend;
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

    /** On a large map icons outgrow their cells, to stay legible, while they cover little of it and of each other. */
    double iconScale(Position at) {
        double roomy = Math.sqrt(maze.rows() * (maze.columns() / (10.0 * Math.max(1, survey.icons.size()))));
        double scale = Math.min(LEGIBLE_ICON_PIXELS / cellPixels, roomy);
        return Math.max(1, survey.hasIconNear(at, (int) (0.7 * scale)) ? scale / 2 : scale);
    }

    /** Returns whether a cell has room for fine detail. */
    static boolean isClose(double cellPixels) {
        return cellPixels >= CLOSE_CELL_PIXELS;
    }

    private Svg icon(Feature feature, int walker) {
        return walker >= 0 && feature.type().equals(StandardType.START) ? Icons.walker(walker) : icons.of(feature);
    }
}
