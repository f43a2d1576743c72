package dev.keymaze.io.picture;

import dev.keymaze.core.Maze;
import dev.keymaze.core.Position;
import dev.keymaze.core.Terrain;
import dev.keymaze.core.cell.Direction;
import dev.keymaze.io.picture.Drawing.Caption;
import java.util.ArrayList;
import java.util.List;

/** Draws a legal route as legs, each in the colour of the key that it leads to, with arcs for its jumps. */
final class RouteLine {
    /** A key picked up on entering the cell at one index of the route. */
    record Pickup(int index, String key) {}

    private static final Svg INK = Svg.of("class=\"km-line\"");

    private final List<Position> route;
    private final Lanes lanes;
    private final boolean close;
    private final double width;
    private final Svg markup = new Svg();
    private int x;
    private int y;

    /** Prepares a line of the given width; if {@code close}, with arrowheads along it. */
    RouteLine(Maze maze, List<Position> route, double width, boolean close) {
        this.route = route;
        this.lanes = new Lanes(maze.space().grid(), route);
        this.width = width;
        this.close = close;
        this.x = Svg.centreX(route.get(0)) + lanes.shiftX(1);
        this.y = Svg.centreY(route.get(0)) + lanes.shiftY(1);
    }

    static List<Pickup> pickups(Maze maze, List<Position> route) {
        Terrain terrain = maze.space().terrain();
        List<Pickup> pickups = new ArrayList<>();
        long flags = maze.space().start().flags();
        long seen = 0;
        for (int index = 0; index < route.size(); index++) {
            if (index > 0) {
                flags = maze.space().flagsAfter(maze.space().grid().cell(route.get(index)), flags);
            }
            if ((flags & ~seen) != 0) {
                for (String key : terrain.keyNames(flags & ~seen)) {
                    pickups.add(new Pickup(index, key));
                }
                seen |= flags;
            }
        }
        return pickups;
    }

    static List<Caption> legend(List<Pickup> pickups, int steps, Labels labels) {
        List<Caption> legend = new ArrayList<>();
        pickups.stream()
                .filter(pickup -> pickup.index() > 0)
                .findFirst()
                .ifPresent(
                        first -> legend.add(sample(paintOf(first, labels), "route, coloured as the key it leads to")));
        if (pickups.stream().allMatch(pickup -> pickup.index() < steps) && steps > 0) {
            legend.add(sample(INK, legend.isEmpty() ? "route" : "route after the last key"));
        }
        if (!pickups.isEmpty()) {
            legend.add(new Caption(Svg.of("<g transform=\"scale(1.5)\">%s</g>", Icons.ordinal(1)), "order of pickup"));
        }
        return legend;
    }

    private static Caption sample(Svg paint, String meaning) {
        return new Caption(Svg.of("<path %s stroke-width=\"3\" d=\"M-8 0h16\"/>", paint), meaning);
    }

    private static Svg paintOf(Pickup pickup, Labels labels) {
        return Svg.of("stroke=\"%s\"", labels.of(pickup.key()).colour().fill);
    }

    Svg draw(List<Pickup> pickups, Labels labels) {
        markup.add("<g class=\"km-route\" stroke-width=\"%s\">\n", width);
        int from = 0;
        for (Pickup pickup : pickups) {
            leg(from, pickup.index(), paintOf(pickup, labels));
            from = pickup.index();
        }
        leg(from, route.size() - 1, INK);
        return markup.add("</g>\n");
    }

    private void leg(int from, int to, Svg paint) {
        if (from == to) {
            return;
        }
        Svg extras = new Svg();
        markup.add("<g %s><path data-from=\"%s\" d=\"M%s,%s", paint, from, x, y);
        for (int step = from + 1; step <= to; step++) {
            Direction direction = lanes.direction(step);
            if (direction == null) {
                extras.add("%s", arc(step));
            } else if (close && direction != lanes.direction(step - 1)) {
                extras.add("%s", arrowhead(step, direction));
            }
            markup.add(" ");
            advance(step, direction == null);
        }
        markup.add("\"/>%s</g>\n", extras);
    }

    /** Moves the pen to the cell at an index, and into the lane of the step that follows. */
    private void advance(int step, boolean jump) {
        int centreX = Svg.centreX(route.get(step));
        int centreY = Svg.centreY(route.get(step));
        int inX = lanes.shiftX(step);
        int inY = lanes.shiftY(step);
        int outX = lanes.shiftX(step + 1);
        int outY = lanes.shiftY(step + 1);
        if (inX * outX < 0 || inY * outY < 0) {
            // A turn back crosses to the other side.
            pen(false, centreX + inX, centreY + inY);
        }
        pen(jump, centreX + (outX == 0 ? inX : outX), centreY + (outY == 0 ? inY : outY));
    }

    private void pen(boolean lifted, int toX, int toY) {
        if (lifted || (toX != x && toY != y)) {
            markup.add(lifted ? "m%s,%s" : "l%s,%s", toX - x, toY - y);
        } else {
            markup.add(toY == y ? "h%s" : "v%s", toX - x + toY - y);
        }
        x = toX;
        y = toY;
    }

    /** Bows to one side, so that a jump there and back shows as two. */
    private Svg arc(int step) {
        Position end = route.get(step);
        int right = Svg.centreX(end) - x;
        int down = Svg.centreY(end) - y;
        double angle = Math.atan2(down, right);
        return Svg.of("<g data-step=\"%s\"><path stroke-dasharray=\"%s %s\"", step, 0.2 * width, 2 * width)
                .add(" d=\"M%s %sq%s %s %s %s\"/>", x, y, right / 2 - down / 4, down / 2 + right / 4, right, down)
                .add("%s</g>", chevron(x + right / 2.0 - down / 8.0, y + down / 2.0 + right / 8.0, angle));
    }

    private Svg arrowhead(int step, Direction direction) {
        Position from = route.get(step - 1);
        Svg chevron = chevron(
                Svg.centreX(from) + lanes.shiftX(step) + 0.62 * Svg.CELL * direction.columns(),
                Svg.centreY(from) + lanes.shiftY(step) + 0.62 * Svg.CELL * direction.rows(),
                Math.atan2(direction.rows(), direction.columns()));
        return Svg.of("<g data-step=\"%s\">%s</g>", step, chevron);
    }

    private Svg chevron(double tipX, double tipY, double angle) {
        return Svg.of(
                "<path d=\"M-1.6-1.1L.6 0L-1.6 1.1zm.4 .6v1l1-.5z\" stroke-width=\".5\" transform=\"translate(%s %s)rotate(%s)scale(%s)\"/>",
                tipX, tipY, Math.toDegrees(angle), width);
    }
}
