package dev.keymaze.io.tiled;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.base.CharMatcher;
import dev.keymaze.io.MapFileException;
import dev.keymaze.io.support.Characters;
import dev.keymaze.io.support.Words;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.function.IntConsumer;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/** Streams the gids of a tile layer, row by row. It stops at the map's size, so data cannot inflate beyond that. */
final class TileData {
    static final long MAX_GID = 0xFFFF_FFFFL;

    /** The four bits above these say how a tile is flipped or turned. */
    static final int ID_BITS = 0x0FFF_FFFF;

    private static final String RESAVE = "in Tiled's Map Properties, set Tile Layer Format to CSV or Base64 (zlib)";
    private static final int BUFFER = 1 << 13;

    private final TiledElement data;
    private final int expected;
    private final IntConsumer sink;
    private int count;

    private TileData(TiledElement data, int expected, IntConsumer sink) {
        this.data = data;
        this.expected = expected;
        this.sink = sink;
    }

    /** Gives {@code sink} each gid, flip bits and all. */
    static void read(TiledElement data, int cells, IntConsumer sink) {
        TileData reader = new TileData(data, cells, sink);
        try {
            switch (data.text("encoding")) {
                case "", "csv" -> reader.readCsv();
                case "base64" -> reader.readBinary();
                default -> throw reader.unsupported("encoding");
            }
        } catch (IOException e) {
            throw data.error("the layer's compressed data is damaged: " + e.getMessage());
        }
        if (reader.count < cells) {
            throw data.error("the map has " + Words.count(cells, "cell") + ", but this layer only " + reader.count);
        }
    }

    private void readCsv() throws IOException {
        byte[] buffer = new byte[BUFFER];
        long gid = -1;
        boolean mayHaveComma = false;
        try (InputStream in = data.content.openStream()) {
            for (int length = in.read(buffer); length >= 0; length = in.read(buffer)) {
                for (int i = 0; i < length; i++) {
                    byte character = buffer[i];
                    if (Characters.isDigit(character) && gid <= MAX_GID) {
                        gid = Math.max(gid, 0) * 10 + character - '0';
                        continue;
                    }
                    mayHaveComma |= gid >= 0;
                    if (character == ',' ? !mayHaveComma : !Characters.isSpace(character & 0xFF)) {
                        throw notAGid();
                    }
                    mayHaveComma &= character != ',';
                    gid = flush(gid);
                }
            }
        }
        flush(gid);
    }

    private long flush(long gid) {
        if (gid > MAX_GID) {
            throw notAGid();
        }
        if (gid >= 0) {
            take((int) gid);
        }
        return -1;
    }

    private void readBinary() throws IOException {
        ByteBuffer buffer = ByteBuffer.allocate(BUFFER).order(ByteOrder.LITTLE_ENDIAN);
        try (InputStream in = inflated(new ByteArrayInputStream(decodeBase64()))) {
            int length;
            do {
                length = in.readNBytes(buffer.array(), 0, BUFFER);
                for (int at = 0; at + Integer.BYTES <= length; at += Integer.BYTES) {
                    take(buffer.getInt(at));
                }
            } while (length == BUFFER);
            if (length % Integer.BYTES != 0) {
                throw data.error("the layer's data ends in the middle of a tile");
            }
        }
    }

    private byte[] decodeBase64() throws IOException {
        try {
            String text = new String(data.content.read(), ISO_8859_1);
            return Base64.getDecoder().decode(CharMatcher.whitespace().removeFrom(text));
        } catch (IllegalArgumentException e) {
            throw data.error("the layer's data is not valid base64");
        }
    }

    private InputStream inflated(InputStream in) throws IOException {
        return switch (data.text("compression")) {
            case "" -> in;
            case "zlib" -> new InflaterInputStream(in);
            case "gzip" -> new GZIPInputStream(in);
            default -> throw unsupported("compression");
        };
    }

    private void take(int gid) {
        if (count++ == expected) {
            throw data.error("this layer has more tiles than the map's " + Words.count(expected, "cell"));
        }
        sink.accept(gid);
    }

    private MapFileException notAGid() {
        return data.error("tile " + (count + 1) + " of this layer is not a whole number from 0 to " + MAX_GID);
    }

    private MapFileException unsupported(String attribute) {
        return data.error(
                "the " + attribute + " " + Words.quoted(data.text(attribute)) + " is not supported; " + RESAVE);
    }
}
