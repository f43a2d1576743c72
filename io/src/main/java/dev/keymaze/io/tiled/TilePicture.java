package dev.keymaze.io.tiled;

import com.google.common.collect.Lists;
import java.awt.geom.AffineTransform;
import java.util.List;

/**
 * A tile where Tiled draws it on the map.
 *
 * @param frame the box that it fills
 * @param toMap takes the pixels of the tile's image to those of the map
 */
record TilePicture(Tile tile, Outline frame, AffineTransform toMap) {
    /** A tile in a layer stands on the bottom left corner of its cell, which here is the cell at 0, 0. */
    static TilePicture inLayer(TileUse use, PixelGrid grid) {
        boolean isFitted = use.tile().tileset().element.text("tilerendersize").equals("grid");
        double width = isFitted ? grid.cellWidth() : use.tile().width();
        double height = isFitted ? grid.cellHeight() : use.tile().height();
        return of(use, width, height, AffineTransform.getTranslateInstance(0, grid.cellHeight() - height));
    }

    /** Fits a tile to a box of this size, whose top left corner {@code placement} takes from the origin. */
    static TilePicture of(TileUse use, double width, double height, AffineTransform placement) {
        Tile tile = use.tile();
        Tileset tileset = tile.tileset();
        double scaleX = tile.width() > 0 ? width / tile.width() : 1;
        double scaleY = tile.height() > 0 ? height / tile.height() : 1;
        if (tileset.element.text("fillmode").equals("preserve-aspect-fit")) {
            scaleX = Math.min(scaleX, scaleY);
            scaleY = scaleX;
        }
        TileOrientation orientation = new TileOrientation(use.flips(), 0);
        // A picture that is laid on its side keeps its bottom left corner.
        double shift = orientation.swapsAxes() ? (height - width) / 2 : 0;
        double across = orientation.swapsAxes() ? height : width;
        double down = orientation.swapsAxes() ? width : height;

        AffineTransform toMap = new AffineTransform(placement);
        toMap.translate(tileset.offsetX * scaleX + shift + width / 2, tileset.offsetY * scaleY + shift + height / 2);
        Outline frame = Outline.ofSize("", across, down)
                .transformed(AffineTransform.getTranslateInstance(-across / 2, -down / 2))
                .transformed(toMap);
        toMap.concatenate(orientation.flipping());
        toMap.scale(scaleX, scaleY);
        toMap.translate(-tile.width() / 2, -tile.height() / 2);
        return new TilePicture(tile, frame, toMap);
    }

    List<Outline> collisionShapes() {
        return Lists.transform(tile.collisionShapes(), shape -> shape.transformed(toMap));
    }
}
