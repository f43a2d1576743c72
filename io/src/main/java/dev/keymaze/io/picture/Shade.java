package dev.keymaze.io.picture;

import dev.keymaze.core.Grid;
import java.awt.image.BufferedImage;
import java.awt.image.WritableRaster;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Base64;
import java.util.BitSet;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Fills a set of cells with one paint: as a path of merged runs or, when that would be long, through a bitmap. */
final class Shade {
    /** A run takes about sixteen bytes, and a cell of the bitmap a bit or two. */
    private static final int MOST_RUNS = 2000;

    private Shade() {}

    /**
     * Returns the markup.
     *
     * @param id unique in the drawing
     * @param paint the attributes that say how to fill
     */
    static Svg fill(Grid grid, BitSet cells, String id, Svg paint) {
        Svg path = new Svg();
        int runs = 0;

        // The grid's border column is never in the set, so no run wraps round to the next row.
        for (int first = cells.nextSetBit(0); first >= 0; ) {
            if (++runs > MOST_RUNS) {
                return masked(grid, cells, id, paint);
            }
            int end = cells.nextClearBit(first);
            int left = (grid.column(first) - 1) * Svg.CELL;
            int top = (grid.row(first) - 1) * Svg.CELL;
            int length = (end - first) * Svg.CELL;
            path.add("M%s %sh%sv%sh%sz", left, top, length, Svg.CELL, -length);

            first = cells.nextSetBit(end);
        }
        return runs == 0 ? path : Svg.of("<path %s d=\"%s\"/>\n", paint, path);
    }

    private static Svg masked(Grid grid, BitSet cells, String id, Svg paint) {
        Svg size = Svg.of("width=\"%s\" height=\"%s\"", grid.columns() * Svg.CELL, grid.rows() * Svg.CELL);
        return Svg.of("<mask id=\"km-%s\"><image %s image-rendering=\"optimizeSpeed\"", id, size)
                .add(" xlink:href=\"data:image/png;base64,%s\"/>", png(grid, cells))
                .add("</mask><rect %s %s mask=\"url(#km-%s)\"/>\n", paint, size, id);
    }

    private static String png(Grid grid, BitSet cells) {
        // Some viewers smooth every image, whatever it asks for. With several pixels a cell, walls stay crisp.
        int zoom = Math.max(1, Math.min(4, 1024 / Math.max(grid.rows(), grid.columns())));
        BufferedImage image =
                new BufferedImage(grid.columns() * zoom, grid.rows() * zoom, BufferedImage.TYPE_BYTE_BINARY);
        WritableRaster raster = image.getRaster();
        int[] white = new int[zoom * zoom];
        Arrays.fill(white, 1);
        cells.stream()
                .forEach(cell -> raster.setPixels(
                        (grid.column(cell) - 1) * zoom, (grid.row(cell) - 1) * zoom, zoom, zoom, white));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (MemoryCacheImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }
}
