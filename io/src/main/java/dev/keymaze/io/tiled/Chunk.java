package dev.keymaze.io.tiled;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Lists;
import com.google.common.primitives.Longs;
import dev.keymaze.io.MapFileException;
import dev.keymaze.io.editor.CellBox;
import dev.keymaze.io.editor.Level;
import dev.keymaze.io.support.Words;
import io.airlift.compress.zstd.ZstdDecompressor;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;
import org.jspecify.annotations.Nullable;

/** A rectangle of a tile layer. Its gids are decoded as a stream that stops at its size, so none inflates beyond. */
final class Chunk {
    private static final int BUFFER = 1 << 13;

    /** Shared, since it is large beside a chunk. */
    private static final ThreadLocal<ZstdDecompressor> ZSTD = ThreadLocal.withInitial(() -> new ZstdDecompressor());

    final CellBox box;

    /** The element that names the encoding and the compression. */
    private final Element format;

    /** The element that holds the gids. */
    private final Element holder;

    private int count;

    private Chunk(Element format, Element holder, CellBox box) {
        this.format = format;
        this.holder = holder;
        this.box = box;
    }

    /** Returns the chunks of a layer. One that is not cut into any is a chunk itself. */
    static List<Chunk> allOf(Element layer, @Nullable CellBox finiteMap) {
        Element format = layer.first("data").orElse(layer);
        boolean isBlank = finiteMap == null && CharMatcher.whitespace().matchesAllOf(format.data.get());
        if (isBlank || format.first("chunk").isPresent()) {
            return List.copyOf(
                    Lists.transform(format.all("chunk"), own -> new Chunk(format, own, boxOf(own, "x", "y"))));
        } else if (finiteMap == null) {
            return List.of(new Chunk(format, format, boxOf(layer, "startx", "starty")));
        } else if (layer.pixels("width", (double) finiteMap.columns()) != finiteMap.columns()
                || layer.pixels("height", (double) finiteMap.rows()) != finiteMap.rows()) {
            throw layer.error("this layer is not the size of the map, " + finiteMap.columns() + " wide and "
                    + finiteMap.rows() + " high");
        }
        return List.of(new Chunk(format, format, finiteMap));
    }

    private static CellBox boxOf(Element element, String x, String y) {
        long left = element.has(x) ? element.whole(x, Integer.MIN_VALUE, Integer.MAX_VALUE) : 0;
        long top = element.has(y) ? element.whole(y, Integer.MIN_VALUE, Integer.MAX_VALUE) : 0;
        CellBox box = CellBox.of(left, top, element.positive("width"), element.positive("height"));
        return box.checked(element.saying("this " + element.tag + " is too large: "));
    }

    /** Gives {@code sink} each tile that is not blank, flip bits and all. */
    void read(Level.TileSink sink) {
        count = 0;
        switch (format.text("encoding")) {
            case "", "csv" -> Element.NUMBERS.split(holder.data.get()).forEach(number -> take(parse(number), sink));
            case "base64" -> readBinary(sink);
            default -> throw unsupported("encoding");
        }
        if (count < box.size()) {
            throw wrongSize("only " + Words.count(count, "tile"));
        }
    }

    private int parse(String number) {
        Long gid = Longs.tryParse(number);
        if (gid == null || gid < 0 || gid > Tile.MAX_GID) {
            throw holder.error("tile " + (count + 1) + " here is not a whole number from 0 to " + Tile.MAX_GID);
        }
        return gid.intValue();
    }

    private void readBinary(Level.TileSink sink) {
        ByteBuffer buffer = ByteBuffer.allocate(BUFFER).order(ByteOrder.LITTLE_ENDIAN);
        try (InputStream in = inflated()) {
            for (int length = BUFFER; length == BUFFER; ) {
                length = in.readNBytes(buffer.array(), 0, BUFFER);
                for (int at = 0; at + Integer.BYTES <= length; at += Integer.BYTES) {
                    take(buffer.getInt(at), sink);
                }
                if (length % Integer.BYTES != 0) {
                    throw holder.error("the layer's data ends in the middle of a tile");
                }
            }
        } catch (IOException e) {
            throw holder.error("the layer's compressed data is damaged: " + e.getMessage());
        } catch (IllegalArgumentException e) {
            throw holder.error("the layer's data is not valid base64");
        }
    }

    private InputStream inflated() throws IOException {
        byte[] packed = Base64.getDecoder().decode(CharMatcher.whitespace().removeFrom(holder.data.get()));
        InputStream in = new ByteArrayInputStream(packed);
        return switch (format.text("compression")) {
            case "" -> in;
            case "zlib" -> new InflaterInputStream(in);
            case "gzip" -> new GZIPInputStream(in);
            case "zstd" -> unpackZstd(packed);
            default -> throw unsupported("compression");
        };
    }

    /** Unlike a stream, whose window is as large as the data asks for, this takes only the room of the tiles. */
    private InputStream unpackZstd(byte[] packed) {
        byte[] tiles = new byte[(int) box.size() * Integer.BYTES];
        try {
            return new ByteArrayInputStream(
                    tiles, 0, ZSTD.get().decompress(packed, 0, packed.length, tiles, 0, tiles.length));
        } catch (RuntimeException e) {
            // On damaged data the decoder may run off its own tables, as well as throw its own exception.
            throw wrongSize("its zstd data holds more tiles or is damaged");
        }
    }

    private void take(int gid, Level.TileSink sink) {
        if (count == box.size()) {
            throw wrongSize("more tiles");
        }
        if ((gid & Tile.ID_BITS) != 0) {
            int columns = (int) box.columns();
            sink.accept(box.left() + count % columns, box.top() + count / columns, gid);
        }
        count++;
    }

    private MapFileException wrongSize(String found) {
        return holder.error("this " + (holder.tag.equals("chunk") ? "chunk" : "layer") + " has "
                + Words.count(box.size(), "cell") + ", but " + found);
    }

    private MapFileException unsupported(String attribute) {
        return holder.error("the " + attribute + " " + Words.quoted(format.text(attribute)) + " is not supported;"
                + " in Tiled's Map Properties, set Tile Layer Format to CSV or Base64 (zlib)");
    }
}
