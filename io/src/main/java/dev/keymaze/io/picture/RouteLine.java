package dev.keymaze.io.picture;

import com.google.common.collect.Ordering;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.Position;
import dev.keymaze.io.picture.Drawing.Caption;
import dev.keymaze.io.picture.Labels.Style;
import dev.keymaze.io.picture.Timeline.Stretch;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Draws a route stretch by stretch, with arcs for its jumps and teleports, and nothing for its hand-overs. A stretch has
 * the colour of its walker or, if there is only one, of the key that it leads to.
 */
final class RouteLine {
    private final Timeline timeline;
    private final List<Position> route;
    private final Labels labels;
    private final Lanes lanes;
    private final boolean isTeam;
    private final boolean hasArrows;
    private final double width;
    private final Svg markup = new Svg();
    private int x;
    private int y;

    RouteLine(Maze maze, Timeline timeline, Labels labels, double cellPixels) {
        this.timeline = timeline;
        this.route = timeline.route;
        this.labels = labels;
        this.lanes = new Lanes(timeline);
        this.isTeam = maze.walkers() > 1;
        this.hasArrows = Drawing.isClose(cellPixels);
        this.width = Math.max(1.7, (hasArrows ? 1.8 : 2.4) * Svg.CELL / cellPixels);
    }

    /** Returns a sample of each kind of stretch. */
    Collection<Caption> legend() {
        Map<String, Caption> samples = new LinkedHashMap<>();
        for (Stretch stretch :
                Ordering.from(Comparator.comparingInt(Stretch::walker)).sortedCopy(timeline.stretches)) {
            Svg sample = Svg.of("<path %s stroke-width=\"3\" d=\"M-8 0h16\"/>", paint(stretch));
            samples.computeIfAbsent(meaning(stretch), meaning -> new Caption(sample, meaning));
        }
        return samples.values();
    }

    private String meaning(Stretch stretch) {
        if (isTeam) {
            return "route of walker " + Labels.ofWalker(stretch.walker()).tag();
        } else if (stretch.key().isPresent()) {
            return "route, coloured as the key it leads to";
        }
        return stretch.from() == 0 ? "route" : "route after the last key";
    }

    private Svg paint(Stretch stretch) {
        Style style = isTeam
                ? Labels.ofWalker(stretch.walker())
                : stretch.key().map(labels::of).orElse(null);
        return style == null ? Svg.of("class=\"km-line\"") : Svg.of("stroke=\"%s\"", style.colour().fill);
    }

    Svg draw() {
        int drawnTo = -1;
        for (Stretch stretch : timeline.stretches) {
            if (stretch.from() != drawnTo) {
                x = Svg.centreX(route.get(stretch.from())) + lanes.shiftX(stretch.from() + 1);
                y = Svg.centreY(route.get(stretch.from())) + lanes.shiftY(stretch.from() + 1);
            }
            draw(stretch);
            drawnTo = stretch.to();
        }
        return Svg.of("<g class=\"km-route\" stroke-width=\"%s\">\n%s</g>\n", width, markup);
    }

    private void draw(Stretch stretch) {
        Svg extras = new Svg();
        markup.add("<g %s><path data-from=\"%s\" data-walker=\"%s\"", paint(stretch), stretch.from(), stretch.walker())
                .add(" d=\"M%s,%s", x, y);
        for (int step = stretch.from() + 1; step <= stretch.to(); step++) {
            int heading = timeline.heading(step);
            boolean isJump = heading == Timeline.NO_HEADING;
            if (!timeline.isWait(step) && (isJump || (hasArrows && heading != timeline.heading(step - 1)))) {
                extras.add("<g data-step=\"%s\">%s</g>", step, isJump ? arc(step) : arrowhead(step, heading));
            }
            markup.add(" ");
            advance(step, isJump);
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
        return Svg.of("<path stroke-dasharray=\"%s %s\"", 0.2 * width, 2 * width)
                .add(" d=\"M%s %sq%s %s %s %s\"/>", x, y, right / 2 - down / 4, down / 2 + right / 4, right, down)
                .add("%s", chevron(x + right / 2.0 - down / 8.0, y + down / 2.0 + right / 8.0, angle));
    }

    private Svg arrowhead(int step, int heading) {
        Position from = route.get(step - 1);
        return chevron(
                Svg.centreX(from) + lanes.shiftX(step) + 0.62 * Svg.CELL * Neighbourhood.columns(heading),
                Svg.centreY(from) + lanes.shiftY(step) + 0.62 * Svg.CELL * Neighbourhood.rows(heading),
                Math.atan2(Neighbourhood.rows(heading), Neighbourhood.columns(heading)));
    }

    private Svg chevron(double tipX, double tipY, double angle) {
        return Svg.of(
                "<path d=\"M-1.6-1.1L.6 0L-1.6 1.1zm.4 .6v1l1-.5z\" stroke-width=\".5\" transform=\"translate(%s %s)rotate(%s)scale(%s)\"/>",
                tipX, tipY, Math.toDegrees(angle), width);
    }
}
