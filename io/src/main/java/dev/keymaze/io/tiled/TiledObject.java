package dev.keymaze.io.tiled;

import com.google.common.collect.Iterables;
import dev.keymaze.io.editor.Figure;
import dev.keymaze.io.editor.Outline;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * An object, or a collision shape. It has from its template whatever it does not state itself, its position aside.
 *
 * @param inherited the template's object, or else the object itself
 * @param templateFile the root of the template, which has its own gids
 */
record TiledObject(Element own, Element inherited, Optional<Element> templateFile) {
    private static final List<String> SHAPES = List.of("ellipse", "capsule", "point", "polygon", "polyline");

    static TiledObject of(Element object, LinkedFiles files) {
        Optional<Element> file = files.template(object);
        Element inherited = file.map(
                        root -> root.first("object").orElseThrow(() -> root.error("this template has no object")))
                .orElse(object);
        if (file.isPresent() && inherited.has("template")) {
            throw inherited.error("a template cannot itself refer to a template");
        }
        return new TiledObject(object, inherited, file);
    }

    private Element stating(Predicate<Element> states) {
        return states.test(own) ? own : inherited;
    }

    String name() {
        return stating(object -> object.has("name")).text("name");
    }

    @Nullable
    Tile tile(Element map, Tilesets tilesets) {
        Element object = stating(candidate -> (gidOf(candidate) & Tile.ID_BITS) != 0);
        int gid = gidOf(object);
        return (gid & Tile.ID_BITS) == 0
                ? null
                : tilesets.tile(gid, object == own ? map : templateFile.orElseThrow(), object);
    }

    private static int gidOf(Element object) {
        return object.has("gid") ? (int) object.whole("gid", 0, Tile.MAX_GID) : 0;
    }

    /** Returns the shape of an object that shows no tile, in the pixels of its layer. */
    Outline outline() {
        Element shaped = stating(object -> SHAPES.stream().anyMatch(object.children::containsKey));
        String kind = Iterables.tryFind(SHAPES, shaped.children::containsKey).or("rectangle");
        Rectangle2D box = new Rectangle2D.Double();
        box.setFrameFromDiagonal(0, 0, side("width"), side("height"));
        double diameter = Math.min(box.getWidth(), box.getHeight());
        Outline outline = switch (kind) {
            case "polygon", "polyline" -> shaped.all(kind).get(0).path();
            case "point" -> Outline.of(new Rectangle2D.Double());
            case "ellipse" -> Outline.of(new Ellipse2D.Double(box.getX(), box.getY(), box.getWidth(), box.getHeight()));
            case "capsule" ->
                Outline.of(new RoundRectangle2D.Double(
                        box.getX(), box.getY(), box.getWidth(), box.getHeight(), diameter, diameter));
            default -> Outline.of(box);
        };
        return outline.transformed(placement(new AffineTransform()));
    }

    /** A tile object stands on its bottom left corner, unless its tileset says otherwise. */
    Figure figure(Tile tile, AffineTransform layerOffset) {
        double width = side("width") == 0 ? tile.definition().width() : side("width");
        double height = side("height") == 0 ? tile.definition().height() : side("height");
        String anchor = tile.tileset().text("objectalignment");
        anchor = anchor.isEmpty() || anchor.equals("unspecified") ? "bottomleft" : anchor;
        AffineTransform placement = placement(layerOffset);
        placement.translate(
                anchor.endsWith("left") ? 0 : anchor.endsWith("right") ? -width : -width / 2,
                anchor.startsWith("top") ? 0 : anchor.startsWith("bottom") ? -height : -height / 2);
        return tile.figure(width, height, placement);
    }

    private double side(String side) {
        return stating(object -> object.pixels("width", 0) > 0 && object.pixels("height", 0) > 0)
                .pixels(side, 0);
    }

    /** An object turns clockwise about its own position. */
    private AffineTransform placement(AffineTransform layerOffset) {
        AffineTransform placement = new AffineTransform(layerOffset);
        placement.translate(own.pixels("x", 0), own.pixels("y", 0));
        placement.rotate(Math.toRadians(own.pixels("rotation", inherited.pixels("rotation", 0)) % 360));
        return placement;
    }
}
