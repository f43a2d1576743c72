package dev.keymaze.io.picture;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.io.Resources;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.StandardType;
import dev.keymaze.io.picture.Timeline.Pickup;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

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
     * @param keyOrder "1st", "2nd" and so on, beside the keys that are picked up, and how long each wait is
     * @param legend what the colours and badges mean
     */
    public record RouteLayers(String line, String keyOrder, List<Caption> legend) {}

    /** The look of a cell. {@code walker} is the one of a team that starts there, or -1. */
    private record Symbol(List<Feature> features, double scale, int walker) {}

    private final Maze maze;
    final double cellPixels;
    private final Survey survey;
    private final Labels labels;
    private final Icons icons;
    private final Ground ground;

    /** Prepares the layers of a maze whose longer side will be shown at about this many pixels. */
    public Drawing(Maze maze, int pixels) {
        this.maze = maze;
        this.cellPixels = Math.min(LARGEST_CELL_PIXELS, (double) pixels / Math.max(maze.rows(), maze.columns()));
        this.survey = new Survey(maze);
        List<String> names = new ArrayList<>(maze.keys());
        survey.tinted.keySet().forEach(type -> names.add(type.name()));
        survey.kinds.forEach(feature -> Icons.nameOf(feature).ifPresent(names::add));
        this.labels = new Labels(names, tag -> true);
        this.icons = new Icons(labels);
        this.ground = new Ground(maze, survey, labels, cellPixels);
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
        return ground.markup.toString();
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
        List<Svg> parts = Lists.transform(symbol.features(), feature -> icon(feature, symbol.walker()));
        return Svg.of("<g id=\"km-%s\" transform=\"scale(%s)\">", id, symbol.scale())
                .add("<title>%s</title>%s</g>\n", Labels.describe(symbol.features()), Icons.stack(parts));
    }

    /** Draws a route through this maze. */
    public RouteLayers route(Timeline timeline) {
        RouteLine line = new RouteLine(maze, timeline, labels, cellPixels);
        List<Caption> legend = new ArrayList<>(line.legend());
        Svg keyOrder = new Svg();
        String atStep = "<g data-step=\"%s\">%s</g>\n";
        int number = 0;
        for (Pickup pickup : timeline.pickups) {
            keyOrder.add(atStep, pickup.step(), beside(pickup.at(), 1, Badges.ordinal(++number)));
        }
        if (number > 0) {
            legend.add(new Caption(new Svg().place(0, 0, 1.5, Badges.ordinal(1)), "order of pickup"));
        }
        timeline.waits.forEach((step, ticks) ->
                keyOrder.add(atStep, step, beside(timeline.route.get(step), -1, Badges.amount("wait " + ticks))));
        return new RouteLayers(line.draw().toString(), keyOrder.toString(), legend);
    }

    /** Returns the icon and the name of all that can be held: each of {@link Maze#keys()}, and then each item. */
    public List<Caption> belongings() {
        List<Caption> belongings = new ArrayList<>();
        maze.keys().forEach(name -> belongings.add(new Caption(Shape.KEY.draw(labels.of(name)), name)));
        for (String name : maze.space().terrain().items().names()) {
            belongings.add(new Caption(icons.of(Cell.item(name, 1).features().get(0)), name));
        }
        return belongings;
    }

    /** Returns the icon of a feature, as markup that fills one cell centred on the origin. */
    public String icon(Feature feature) {
        return icons.of(feature).toString();
    }

    /** Returns the colour of a walker's start and route, if it is one of a team. */
    public static String walkerColour(int walker) {
        return Labels.ofWalker(walker).colour().fill;
    }

    /** Says what the icons and shades mean: each type once, and every name that its tag does not spell out. */
    public List<Caption> legend() {
        Map<String, Feature> samples = new TreeMap<>();
        survey.kinds.forEach(feature -> samples.putIfAbsent(icons.caption(feature), feature));
        List<Caption> legend = new ArrayList<>();
        for (Map.Entry<String, Feature> sample : Iterables.limit(samples.entrySet(), MOST_LEGEND_ENTRIES)) {
            legend.add(new Caption(icon(sample.getValue(), maze.walkers() > 1 ? 0 : -1), sample.getKey()));
        }
        ground.swatches.forEach((meaning, swatch) -> legend.add(new Caption(swatch, meaning)));
        return legend;
    }

    /** Places a badge at a cell's top right corner, or with a {@code side} of -1 at its bottom left. */
    Svg beside(Position at, int side, Svg badge) {
        double scale = Math.max(0.8, 1.45 * CELL / cellPixels);
        double reach = 7 * iconScale(at) + 2 * (scale - 0.8);
        return new Svg().place(Svg.centreX(at) + side * reach, Svg.centreY(at) - side * reach, scale, badge);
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
        boolean isWalker = walker >= 0 && feature.type().equals(StandardType.START);
        return isWalker ? Shape.WALKER.draw(Labels.ofWalker(walker)) : icons.of(feature);
    }
}
