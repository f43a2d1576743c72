package dev.keymaze.io.picture;

import com.google.common.collect.ImmutableList;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Position;
import dev.keymaze.core.Route;
import dev.keymaze.io.picture.Drawing.RouteLayers;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * An SVG picture of a maze, with a route, notes and marks if given. Immutable. It follows the viewer's light or dark
 * theme, and never relies on colour alone. A plugin's cell type is drawn from its glyph and label.
 *
 * <pre>{@code
 * String svg = Picture.of(maze).withRoute(solved.route()).withNote("Cost " + solved.cost()).toSvg();
 * }</pre>
 *
 * @param maze the maze
 * @param route a legal route, or no cells
 * @param notes the paragraphs above the map
 * @param marks what is ringed, in the order of its letters
 */
public record Picture(Maze maze, List<Position> route, List<String> notes, List<Mark> marks) {
    private static final int MARGIN = 16;
    private static final int RULER = 30;
    private static final int NARROWEST_TEXT = 440;
    private static final int LETTERS = 26;

    /**
     * Some cells that are ringed.
     *
     * @param cells which
     * @param caption what is said of them below the map
     */
    public record Mark(List<Position> cells, String caption) {}

    /** Returns a picture of the bare maze. */
    public static Picture of(Maze maze) {
        return new Picture(maze, List.of(), List.of(), List.of());
    }

    /** Returns this picture with a legal route, which need not reach the goal, and its keys numbered in order. */
    public Picture withRoute(List<Position> route) {
        return new Picture(maze, route instanceof Route ? route : List.copyOf(route), notes, marks);
    }

    /** Returns this picture with one more paragraph above the map. */
    public Picture withNote(String note) {
        return new Picture(maze, route, append(notes, note), marks);
    }

    /** Returns this picture with some cells ringed and lettered, and a caption for that letter below the map. */
    public Picture withMark(List<Position> cells, String caption) {
        return new Picture(maze, route, notes, append(marks, new Mark(List.copyOf(cells), caption)));
    }

    /**
     * Returns the SVG document, which needs no other file.
     *
     * @throws IllegalArgumentException if the route is illegal
     */
    public String toSvg() {
        int side = Math.max(maze.rows(), maze.columns());
        Drawing drawing = new Drawing(maze, Math.min(2048, Math.max(1000, 6 * side)));
        double mapWidth = drawing.cellPixels * maze.columns();
        double mapHeight = drawing.cellPixels * maze.rows();
        double textWidth = Math.max(NARROWEST_TEXT, RULER + mapWidth);
        RouteLayers drawnRoute = drawing.route(new Timeline(maze, route));
        Svg layers = Svg.of(drawing.ground())
                .add(drawnRoute.line())
                .add(drawing.features())
                .add("%s", rings(drawing))
                .add(drawnRoute.keyOrder());
        Flow above = new Flow(textWidth);
        maze.name().ifPresent(name -> above.paragraph(name, true));
        notes.forEach(note -> above.paragraph(note, false));
        Flow below = captions(drawing, drawnRoute, textWidth);
        double mapTop = MARGIN + above.height() + RULER * 0.7;
        double belowTop = mapTop + mapHeight + MARGIN;
        int width = (int) Math.ceil(textWidth + 2 * MARGIN);
        int height = (int) Math.ceil(belowTop + below.height() + MARGIN);

        return Svg.of("<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\"")
                .add(" class=\"km km-picture\" role=\"img\"")
                .add(" width=\"%s\" height=\"%s\" viewBox=\"0 0 %s %s\">\n", width, height, width, height)
                .add("<title>%s</title>\n<style>\n", maze)
                .add(Drawing.stylesheet())
                .add("</style>\n<rect class=\"km-paper\" width=\"%s\" height=\"%s\"/>\n", width, height)
                .add("<g transform=\"translate(%s %s)\">%s</g>\n", MARGIN, MARGIN, above.markup)
                .add("<g transform=\"translate(%s %s)\">%s", MARGIN + RULER, mapTop, rulers(drawing.cellPixels))
                .add("<svg width=\"%s\" height=\"%s\" overflow=\"visible\"", mapWidth, Math.max(1, mapHeight))
                .add(" viewBox=\"0 0 %s %s\">\n", maze.columns() * Svg.CELL, maze.rows() * Svg.CELL)
                .add("%s</svg></g>\n", layers)
                .add("<g transform=\"translate(%s %s)\">%s</g>\n</svg>\n", MARGIN, belowTop, below.markup)
                .toString();
    }

    private Flow captions(Drawing drawing, RouteLayers drawnRoute, double width) {
        Flow flow = new Flow(width);
        for (int i = 0; i < marks.size(); i++) {
            flow.item(new Drawing.Caption(
                    new Svg().place(0, 0, 1.7, letter(i)), marks.get(i).caption()));
            flow.endLine();
        }
        drawing.legend().forEach(flow::item);
        flow.endLine();
        drawnRoute.legend().forEach(flow::item);
        return flow;
    }

    private Svg rings(Drawing drawing) {
        Map<Position, List<Integer>> marksByCell = new LinkedHashMap<>();
        for (int i = 0; i < marks.size(); i++) {
            for (Position at : marks.get(i).cells()) {
                marksByCell.computeIfAbsent(at, cell -> new ArrayList<>()).add(i);
            }
        }
        Svg rings = new Svg();
        marksByCell.forEach((at, numbers) -> {
            double scale = Math.max(drawing.iconScale(at), 0.7 * Svg.CELL / drawing.cellPixels);
            Svg letters = new Svg();
            for (int i = 0; i < numbers.size(); i++) {
                letters.place(9.0 * i, 0, 1, letter(numbers.get(i)));
            }
            rings.add("<circle class=\"km-ring\" cx=\"%s\" cy=\"%s\"", Svg.centreX(at), Svg.centreY(at))
                    .add(" r=\"%s\" stroke-width=\"%s\"/>", 10.5 * scale, 1.2 * scale)
                    .add("%s\n", drawing.beside(at, -1, letters));
        });
        return rings;
    }

    /** Numbers the rows and the columns, since findings speak of positions. The parts of a world have their own numbers. */
    private Svg rulers(double cellPixels) {
        int every = maze.atlas().parts().isEmpty() ? rulerStep(cellPixels) : Integer.MAX_VALUE;
        Svg rulers = Svg.of("<g class=\"km-faint\" font-size=\"10\" text-anchor=\"middle\">");
        for (int column = every; column <= maze.columns(); column += every) {
            rulers.add("<text x=\"%s\" y=\"-7\">%s</text>", (column - 0.5) * cellPixels, column);
        }
        for (int row = every; row <= maze.rows(); row += every) {
            rulers.add("<text x=\"-15\" y=\"%s\">%s</text>", (row - 0.5) * cellPixels + 3.5, row);
        }
        return rulers.add("</g>\n");
    }

    /** Returns how many cells apart the numbers must stand to be legible. */
    static int rulerStep(double cellPixels) {
        int every = 1;
        for (int i = 0; every * cellPixels < (every == 1 ? 18 : 45); i++) {
            every *= i % 2 == 0 ? 5 : 2;
        }
        return every;
    }

    /** Marks are lettered, because numbers give the order of the keys. */
    private static Svg letter(int mark) {
        String round = mark < LETTERS ? "" : Integer.toString(mark / LETTERS);
        return Badges.letter(Character.toString('A' + mark % LETTERS) + round);
    }

    private static <T> List<T> append(List<T> list, T last) {
        return ImmutableList.<T>builder().addAll(list).add(last).build();
    }
}
