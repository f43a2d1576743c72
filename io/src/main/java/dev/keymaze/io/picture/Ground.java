package dev.keymaze.io.picture;

import static dev.keymaze.io.picture.Svg.CELL;

import dev.keymaze.core.Grid;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Part;
import dev.keymaze.core.Position;
import dev.keymaze.core.Terrain;
import dev.keymaze.core.cell.Direction;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;

/** Draws what covers whole cells: floor, costs, guards' sight and walls. */
final class Ground {
    private static final int COST_SHADES = 4;

    /** Sight is hatched, so that it is told from other shading without colour. */
    private static final String HATCHING = """
            <pattern id="km-hatch" width="5" height="5" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">\
            <rect class="km-alarm" width="5" height="5" opacity=".16"/>\
            <rect class="km-alarm" width="1.2" height="5" opacity=".55"/></pattern>
            """;

    private final Grid grid;
    private final Terrain terrain;
    private final int width;
    private final int height;
    final Svg markup = new Svg();

    /** A sample of each paint used, by what it means. */
    final Map<String, Svg> swatches = new LinkedHashMap<>();

    /** Draws the ground and, where cells are large enough, grid lines and each cost. */
    Ground(Maze maze, Survey survey, Labels labels, double cellPixels) {
        grid = maze.space().grid();
        terrain = maze.space().terrain();
        width = grid.columns() * CELL;
        height = grid.rows() * CELL;
        markup.add("<rect class=\"km-floor\" width=\"%s\" height=\"%s\"/>\n", width, height);
        costs(survey.priced);
        survey.tinted.forEach((type, cells) -> {
            String colour = labels.of(type.name()).colour().fill;
            shade(cells, type.name(), Svg.of("fill=\"%s\" opacity=\".55\"", colour));
        });
        if (Drawing.isClose(cellPixels)) {
            gridLines();
            survey.priced.stream().forEach(this::writeCost);
        }
        if (!survey.watched.isEmpty()) {
            markup.add(HATCHING);
            shade(survey.watched, "guard's sight", Svg.of("fill=\"url(#km-hatch)\""));
        }
        Patrols patrols = new Patrols(maze);
        shade(patrols.sometimesUnsafe, "unsafe at some ticks", Svg.of("class=\"km-alarm\" opacity=\".16\""));
        beats(patrols, Math.max(1.2, CELL / cellPixels));
        // Walls a few pixels thick would drown the route if they were as dark.
        Svg wall = Svg.of("class=\"km-wall\" opacity=\"%s\"", Math.min(1, 0.2 + cellPixels / 24));
        markup.add("%s", Shade.fill(grid, survey.walls, "walls", wall));
        maze.atlas().parts().forEach(part -> label(part, CELL / cellPixels));
    }

    /** Frames a part, and writes its name at its top left corner and its own rows and columns along its edges. */
    private void label(Part part, double pixel) {
        Position corner = new Position(part.row(), part.column());
        markup.add("<g transform=\"translate(%s %s)\">", corner.x() * CELL, corner.y() * CELL)
                .add("<rect class=\"km-part\" stroke-width=\"%s\"", 1.5 * pixel)
                .add(" width=\"%s\" height=\"%s\"/>", part.columns() * CELL, part.rows() * CELL);
        String text =
                "<text class=\"km-ink km-rim\" style=\"stroke-width:%s\" x=\"%s\" y=\"%s\" font-size=\"%s\"%s>%s</text>";
        boolean isClearAbove = grid.atlas().partAt(corner.step(Direction.UP)).isEmpty();
        int every = Picture.rulerStep(CELL / pixel);
        for (int i = every; i <= Math.max(part.rows(), part.columns()); i += every) {
            double along = (i - 0.5) * CELL;
            if (i <= part.columns() && (isClearAbove || along > (8 * part.name().length() + 12) * pixel)) {
                markup.add(text, 4 * pixel, along, 11 * pixel, 10 * pixel, Svg.of(" text-anchor=\"middle\""), i);
            }
            if (i <= part.rows() && i > 1) {
                markup.add(text, 4 * pixel, 4 * pixel, along + 3 * pixel, 10 * pixel, "", i);
            }
        }
        double baseline = (isClearAbove ? -4 : 13) * pixel;
        markup.add(text, 3 * pixel, 3 * pixel, baseline, 13 * pixel, Svg.of(" font-weight=\"600\""), part.name());
        markup.add("</g>\n");
    }

    private void costs(BitSet priced) {
        int highest = priced.stream().map(terrain::stepCost).max().orElse(1);
        BitSet free = new BitSet();
        BitSet[] shades = Stream.generate(BitSet::new).limit(COST_SHADES).toArray(BitSet[]::new);
        priced.stream().forEach(cell -> {
            int cost = terrain.stepCost(cell);
            if (cost == 0) {
                free.set(cell);
            } else if (cost > 1) {
                shades[(int) Math.ceil(Math.log(cost) / Math.log(highest) * COST_SHADES) - 1].set(cell);
            }
        });
        shade(free, "cost 0", Svg.of("class=\"km-free\""));
        for (int i = 0; i < COST_SHADES; i++) {
            var range = shades[i].stream().map(terrain::stepCost).summaryStatistics();
            String meaning =
                    "cost " + range.getMin() + (range.getMax() > range.getMin() ? " to " + range.getMax() : "");
            shade(shades[i], meaning, Svg.of("class=\"km-cost\" opacity=\"%s\"", 0.12 * (i + 1)));
        }
    }

    private void shade(BitSet cells, String meaning, Svg paint) {
        if (!cells.isEmpty()) {
            markup.add("%s", Shade.fill(grid, cells, "shade" + swatches.size(), paint));
            swatches.put(meaning, Svg.of("<rect %s x=\"-8\" y=\"-8\" width=\"16\" height=\"16\"/>", paint));
        }
    }

    private void beats(Patrols patrols, double thickness) {
        if (!patrols.walked.isEmpty()) {
            Svg path = new Svg();
            for (int cell : patrols.walked.stream().toArray()) {
                Svg move = Svg.of("M%s %s", Svg.centreX(grid.position(cell)), Svg.centreY(grid.position(cell)));
                path.add(patrols.across.get(cell) ? move + "h" + CELL : "")
                        .add(patrols.down.get(cell) ? move + "v" + CELL : "");
            }
            String line = "<path class=\"km-ring\" stroke-dasharray=\"3 2\" stroke-width=\"%s\" d=\"%s\"/>\n";
            markup.add(line, thickness, path);
            swatches.put("guard's beat", Svg.of(line, 1.5, "M-9 0h18"));
        }
    }

    private void gridLines() {
        markup.add("<path class=\"km-grid\" d=\"");
        for (int row = 0; row <= grid.rows(); row++) {
            markup.add("M0 %sh%s", row * CELL, width);
        }
        for (int column = 0; column <= grid.columns(); column++) {
            markup.add("M%s 0v%s", column * CELL, height);
        }
        markup.add("\"/>\n");
    }

    private void writeCost(int cell) {
        Position at = grid.position(cell);
        markup.add(
                "<text class=\"km-faint\" font-size=\"4.4\" x=\"%s\" y=\"%s\">%s</text>",
                at.x() * CELL + 1, at.row() * CELL - 1, terrain.stepCost(cell));
    }
}
