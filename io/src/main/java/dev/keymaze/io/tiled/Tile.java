package dev.keymaze.io.tiled;

import dev.keymaze.io.editor.Figure;
import dev.keymaze.io.editor.Hitbox;
import dev.keymaze.io.editor.Outline;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;

/**
 * A tile as a layer or an object shows it.
 *
 * @param gid the map's number for it, or 0 if it is from a template's tileset that the map lacks
 * @param flips the gid as it is written, whose top bits flip the tile
 */
record Tile(Element tileset, Definition definition, int gid, int flips) {
    static final long MAX_GID = 0xFFFF_FFFFL;

    /** The four bits above these say how a tile is flipped or turned. */
    static final int ID_BITS = 0x0FFF_FFFF;

    private static final int FLIPS_ACROSS = 1 << 31;
    private static final int FLIPS_DOWN = 1 << 30;
    private static final int SWAPS_AXES = 1 << 29;

    /**
     * What a tileset says of a tile.
     *
     * @param elements those that have its id: none for most tiles, and two in the JSON of Tiled 1.1
     */
    record Definition(List<Element> elements, double width, double height, Hitbox hitbox) {}

    /** Fits the tile to a box of this size, whose top left corner {@code placement} takes from the origin. */
    Figure figure(double width, double height, AffineTransform placement) {
        double scaleX = definition.width > 0 ? width / definition.width : 1;
        double scaleY = definition.height > 0 ? height / definition.height : 1;
        if (tileset.text("fillmode").equals("preserve-aspect-fit")) {
            scaleX = Math.min(scaleX, scaleY);
            scaleY = scaleX;
        }
        Optional<Element> offset = tileset.first("tileoffset");
        double offsetX = offset.map(by -> by.pixels("x", 0)).orElse(0.0);
        double offsetY = offset.map(by -> by.pixels("y", 0)).orElse(0.0);
        AffineTransform drawing = new AffineTransform(placement);
        drawing.translate(offsetX * scaleX + width / 2, offsetY * scaleY + height / 2);
        drawing.concatenate(flipping((height - width) / 2));
        Outline frame = Outline.of(new Rectangle2D.Double(-width / 2, -height / 2, width, height))
                .transformed(drawing);
        drawing.scale(scaleX, scaleY);
        drawing.translate(-definition.width / 2, -definition.height / 2);
        return new Figure(frame, definition.hitbox, drawing, null);
    }

    /** Tiled swaps the axes first, and then shifts a tile that lies on its side to keep its bottom left corner. */
    private AffineTransform flipping(double shift) {
        int across = (flips & FLIPS_ACROSS) != 0 ? -1 : 1;
        int down = (flips & FLIPS_DOWN) != 0 ? -1 : 1;
        return (flips & SWAPS_AXES) != 0
                ? new AffineTransform(0, down, across, 0, shift, shift)
                : AffineTransform.getScaleInstance(across, down);
    }
}
