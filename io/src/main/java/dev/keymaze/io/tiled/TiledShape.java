package dev.keymaze.io.tiled;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The outline of a Tiled object, in the map's pixels. The object turns clockwise about its own {@code (x, y)}. */
final class TiledShape {
    /** The smallest upright box round the shape. */
    final DoubleSummaryStatistics across = new DoubleSummaryStatistics();

    final DoubleSummaryStatistics down = new DoubleSummaryStatistics();

    private final String kind;
    private final double originX;
    private final double originY;
    private final double cos;
    private final double sin;

    /** The corners, before turning and relative to the origin. Round shapes have those of their box. */
    private final double[] xs;

    private final double[] ys;

    TiledShape(TiledElement object, Tilesets.@Nullable Tile tile, TiledLayer layer) {
        TiledElement marker = object.children.stream()
                .filter(child -> List.of("ellipse", "capsule", "point", "polygon", "polyline")
                        .contains(child.tag))
                .findFirst()
                .orElse(object);
        this.kind = marker.tag;
        this.originX = object.pixels("x", 0) + layer.offsetX();
        this.originY = object.pixels("y", 0) + layer.offsetY();
        double angle = Math.toRadians(object.pixels("rotation", 0) % 360);
        this.cos = exact(StrictMath.cos(angle));
        this.sin = exact(StrictMath.sin(angle));
        double[][] corners = kind.startsWith("poly") ? points(marker) : box(object, tile);
        this.xs = corners[0];
        this.ys = corners[1];
        for (int i = 0; i < xs.length; i++) {
            across.accept(originX + xs[i] * cos - ys[i] * sin);
            down.accept(originY + xs[i] * sin + ys[i] * cos);
        }
    }

    /** Makes quarter turns exact, since their edges often pass through the centres of cells. */
    private static double exact(double ratio) {
        return Math.abs(ratio) < 1e-12 ? 0 : ratio;
    }

    private static double[][] points(TiledElement outline) {
        List<String> numbers = Splitter.on(CharMatcher.whitespace().or(CharMatcher.is(',')))
                .omitEmptyStrings()
                .splitToList(outline.text("points"));
        if (numbers.isEmpty() || numbers.size() % 2 != 0) {
            throw outline.error("the " + outline.tag + "'s \"points\" must be pairs such as 0,0 16,0 16,16");
        }
        double[][] corners = new double[2][numbers.size() / 2];
        for (int i = 0; i < numbers.size(); i++) {
            corners[i % 2][i / 2] = outline.pixels("points", numbers.get(i));
        }
        return corners;
    }

    /** A plain object hangs from its top left. A tile stands on its bottom left, unless its tileset says otherwise. */
    private double[][] box(TiledElement object, Tilesets.@Nullable Tile tile) {
        double width = kind.equals("point") ? 0 : object.pixels("width", 0);
        double height = kind.equals("point") ? 0 : object.pixels("height", 0);
        String anchor = "topleft";
        if (tile != null) {
            width = width == 0 ? tile.tileset().pixels("tilewidth", 0) : width;
            height = height == 0 ? tile.tileset().pixels("tileheight", 0) : height;
            anchor = tile.tileset().text("objectalignment");
            anchor = anchor.isEmpty() || anchor.equals("unspecified") ? "bottomleft" : anchor;
        }
        double left = anchor.endsWith("left") ? 0 : anchor.endsWith("right") ? -width : -width / 2;
        double top = anchor.startsWith("top") ? 0 : anchor.startsWith("bottom") ? -height : -height / 2;
        return new double[][] {{left, left + width, left + width, left}, {top, top, top + height, top + height}};
    }

    boolean isLine() {
        return kind.equals("polyline");
    }

    int corners() {
        return xs.length;
    }

    double centreX() {
        return (across.getMin() + across.getMax()) / 2;
    }

    double centreY() {
        return (down.getMin() + down.getMax()) / 2;
    }

    boolean contains(double mapX, double mapY) {
        double x = (mapX - originX) * cos + (mapY - originY) * sin;
        double y = (mapY - originY) * cos - (mapX - originX) * sin;
        return switch (kind) {
            case "polyline" -> false;
            case "ellipse", "capsule" -> roundContains(x, y);
            default -> cornersContain(x, y);
        };
    }

    /** Both round shapes are a box whose corners are quarters of an ellipse. */
    private boolean roundContains(double x, double y) {
        double halfWidth = Math.abs(xs[2] - xs[0]) / 2;
        double halfHeight = Math.abs(ys[2] - ys[0]) / 2;
        double radiusX = kind.equals("ellipse") ? halfWidth : Math.min(halfWidth, halfHeight);
        double radiusY = kind.equals("ellipse") ? halfHeight : radiusX;
        double dx = Math.max(0, Math.abs(x - (xs[0] + xs[2]) / 2) - (halfWidth - radiusX)) / radiusX;
        double dy = Math.max(0, Math.abs(y - (ys[0] + ys[2]) / 2) - (halfHeight - radiusY)) / radiusY;
        return dx * dx + dy * dy <= 1;
    }

    /** Counts the edges to the right of the point. Top and left edges are inside, so shapes that abut share no cell. */
    private boolean cornersContain(double x, double y) {
        boolean inside = false;
        for (int i = 0, j = xs.length - 1; i < xs.length; j = i++) {
            if ((ys[i] > y) != (ys[j] > y) && x < xs[i] + (y - ys[i]) * (xs[j] - xs[i]) / (ys[j] - ys[i])) {
                inside = !inside;
            }
        }
        return inside;
    }
}
