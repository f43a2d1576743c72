package dev.keymaze.io.picture;

import dev.keymaze.core.Grid;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.Position;
import dev.keymaze.io.picture.WalkedRoute.Stretch;
import java.util.List;

/** Draws a route stretch by stretch, with arcs for its jumps and teleports, and nothing for its hand-overs. */
final class RouteLine {
    private final WalkedRoute walked;
    private final List<Position> route;
    private final Lanes lanes;
    private final boolean close;
    private final double width;
    private final Svg markup = new Svg();
    private int x;
    private int y;

    /** Prepares a line of the given width; if {@code close}, with arrowheads along it. */
    RouteLine(Grid grid, WalkedRoute walked, double width, boolean close) {
        this.walked = walked;
        this.route = walked.route;
        this.lanes = new Lanes(grid, walked);
        this.width = width;
        this.close = close;
    }

    Svg draw(RouteColours colours) {
        markup.add("<g class=\"km-route\" stroke-width=\"%s\">\n", width);
        int drawnTo = -1;
        for (Stretch stretch : walked.stretches) {
            if (stretch.from() != drawnTo) {
                x = Svg.centreX(route.get(stretch.from())) + lanes.shiftX(stretch.from() + 1);
                y = Svg.centreY(route.get(stretch.from())) + lanes.shiftY(stretch.from() + 1);
            }
            draw(stretch, colours.paint(stretch));
            drawnTo = stretch.to();
        }
        return markup.add("</g>\n");
    }

    private void draw(Stretch stretch, Svg paint) {
        Svg extras = new Svg();
        markup.add("<g %s><path data-from=\"%s\" data-walker=\"%s\"", paint, stretch.from(), stretch.walker())
                .add(" d=\"M%s,%s", x, y);
        for (int step = stretch.from() + 1; step <= stretch.to(); step++) {
            int heading = walked.heading(step);
            if (heading == WalkedRoute.NO_STEP) {
                extras.add("%s", arc(step));
            } else if (close && heading != walked.heading(step - 1)) {
                extras.add("%s", arrowhead(step, Neighbourhood.rows(heading), Neighbourhood.columns(heading)));
            }
            markup.add(" ");
            advance(step, heading == WalkedRoute.NO_STEP);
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

    private Svg arrowhead(int step, int rows, int columns) {
        Position from = route.get(step - 1);
        Svg chevron = chevron(
                Svg.centreX(from) + lanes.shiftX(step) + 0.62 * Svg.CELL * columns,
                Svg.centreY(from) + lanes.shiftY(step) + 0.62 * Svg.CELL * rows,
                Math.atan2(rows, columns));
        return Svg.of("<g data-step=\"%s\">%s</g>", step, chevron);
    }

    private Svg chevron(double tipX, double tipY, double angle) {
        return Svg.of(
                "<path d=\"M-1.6-1.1L.6 0L-1.6 1.1zm.4 .6v1l1-.5z\" stroke-width=\".5\" transform=\"translate(%s %s)rotate(%s)scale(%s)\"/>",
                tipX, tipY, Math.toDegrees(angle), width);
    }
}
