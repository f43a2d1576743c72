package dev.keymaze.io.tiled;

import java.awt.geom.AffineTransform;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An object, which has from its template whatever it does not state itself, its position aside. */
final class TiledObject {
    private static final List<String> SHAPES = List.of("ellipse", "capsule", "point", "polygon", "polyline");

    final TiledElement element;
    final @Nullable TiledObject template;
    final @Nullable TileUse tile;
    final String name;
    final double rotation;
    private final double width;
    private final double height;
    private final String shape;
    private final @Nullable Outline points;

    TiledObject(TiledElement element, @Nullable TiledObject template, @Nullable TileUse ownTile) {
        this.element = element;
        this.template = template;
        this.tile = ownTile == null && template != null ? template.tile : ownTile;
        this.name = element.text("name").isEmpty() && template != null ? template.name : element.text("name");
        this.rotation = element.pixels("rotation", template == null ? 0 : template.rotation);

        double ownWidth = element.pixels("width", 0);
        double ownHeight = element.pixels("height", 0);
        boolean hasSize = ownWidth > 0 && ownHeight > 0;
        this.width = !hasSize && template != null ? template.width : ownWidth;
        this.height = !hasSize && template != null ? template.height : ownHeight;

        TiledElement marker = element.children.stream()
                .filter(child -> SHAPES.contains(child.tag))
                .findFirst()
                .orElse(element);
        boolean hasShape = marker != element;
        this.shape = !hasShape && template != null ? template.shape : marker.tag;
        Outline ownPoints = marker.tag.startsWith("poly") ? Outline.ofPoints(marker) : null;
        this.points = !hasShape && template != null ? template.points : ownPoints;
    }

    boolean isPolyline() {
        return shape.equals("polyline");
    }

    /** Returns the shape in a layer with this offset. */
    Outline outline(double offsetX, double offsetY) {
        if (tile != null) {
            return picture(tile, offsetX, offsetY).frame();
        }
        return (points != null ? points : Outline.ofSize(shape, width, height))
                .transformed(placement(offsetX, offsetY));
    }

    /** A tile object stands on its bottom left corner, unless its tileset says otherwise. */
    TilePicture picture(TileUse shown, double offsetX, double offsetY) {
        double across = width == 0 ? shown.tile().width() : width;
        double down = height == 0 ? shown.tile().height() : height;
        String anchor = shown.tile().tileset().element.text("objectalignment");
        anchor = anchor.isEmpty() || anchor.equals("unspecified") ? "bottomleft" : anchor;
        AffineTransform placement = placement(offsetX, offsetY);
        placement.translate(
                anchor.endsWith("left") ? 0 : anchor.endsWith("right") ? -across : -across / 2,
                anchor.startsWith("top") ? 0 : anchor.startsWith("bottom") ? -down : -down / 2);
        return TilePicture.of(shown, across, down, placement);
    }

    /** An object turns clockwise about its own position. */
    private AffineTransform placement(double offsetX, double offsetY) {
        AffineTransform placement = AffineTransform.getTranslateInstance(
                element.pixels("x", 0) + offsetX, element.pixels("y", 0) + offsetY);
        placement.rotate(Math.toRadians(rotation % 360));
        return placement;
    }
}
