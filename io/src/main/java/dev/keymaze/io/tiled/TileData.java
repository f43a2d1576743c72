package dev.keymaze.io.tiled;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.base.CharMatcher;
import com.google.common.io.ByteSource;
import dev.keymaze.io.MapFileException;
import dev.keymaze.io.support.Characters;
import dev.keymaze.io.support.Words;
import io.airlift.compress.zstd.ZstdDecompressor;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.Objects;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/** Streams the gids of a chunk, row by row. It stops at the chunk's size, so data cannot inflate beyond that. */
final class TileData {
    static final long MAX_GID = 0xFFFF_FFFFL;

    /** The four bits above these say how a tile is flipped or turned. */
    static final int ID_BITS = 0x0FFF_FFFF;

    private static final String RESAVE = "in Tiled's Map Properties, set Tile Layer Format to CSV or Base64 (zlib)";
    private static final int BUFFER = 1 << 13;

    private final TiledElement format;
    private final TiledElement data;
    private final ByteSource content;
    private final Supplier<ZstdDecompressor> zstd;
    private final int expected;
    private final IntConsumer sink;
    private int count;

    private TileData(TileChunk chunk, Supplier<ZstdDecompressor> zstd, IntConsumer sink) {
        this.format = chunk.format();
        this.data = chunk.data();
        this.content = Objects.requireNonNullElse(data.content, ByteSource.empty());
        this.zstd = zstd;
        this.expected = (int) chunk.box().size();
        this.sink = sink;
    }

    /** Gives {@code sink} each gid, flip bits and all. */
    static void read(TileChunk chunk, Supplier<ZstdDecompressor> zstd, IntConsumer sink) {
        TileData reader = new TileData(chunk, zstd, sink);
        try {
            switch (chunk.format().text("encoding")) {
                case "", "csv" -> reader.readCsv();
                case "base64" -> reader.readBinary();
                default -> throw reader.unsupported("encoding");
            }
        } catch (IOException e) {
            throw chunk.data().error("the layer's compressed data is damaged: " + e.getMessage());
        }
        if (reader.count < reader.expected) {
            throw chunk.data().error(reader.size() + ", but only " + Words.count(reader.count, "tile"));
        }
    }

    /** Refuses zstd data that is wrong. It is unpacked whole, so this is done before the map takes its own memory. */
    static void checkIfZstd(TileChunk chunk, Supplier<ZstdDecompressor> zstd) {
        if (chunk.format().text("compression").equals("zstd")) {
            read(chunk, zstd, gid -> {});
        }
    }

    private void readCsv() throws IOException {
        byte[] buffer = new byte[BUFFER];
        long gid = -1;
        boolean mayHaveComma = false;
        try (InputStream in = content.openStream()) {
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
        try (InputStream in = inflated(decodeBase64())) {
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
            String text = new String(content.read(), ISO_8859_1);
            return Base64.getDecoder().decode(CharMatcher.whitespace().removeFrom(text));
        } catch (IllegalArgumentException e) {
            throw data.error("the layer's data is not valid base64");
        }
    }

    private InputStream inflated(byte[] packed) throws IOException {
        InputStream in = new ByteArrayInputStream(packed);
        return switch (format.text("compression")) {
            case "" -> in;
            case "zlib" -> new InflaterInputStream(in);
            case "gzip" -> new GZIPInputStream(in);
            case "zstd" -> unpackZstd(packed);
            default -> throw unsupported("compression");
        };
    }

    /** Unlike a stream, whose window is as large as the data asks for, this takes no more room than the tiles need. */
    private InputStream unpackZstd(byte[] packed) {
        byte[] tiles = new byte[expected * Integer.BYTES];
        try {
            return new ByteArrayInputStream(
                    tiles, 0, zstd.get().decompress(packed, 0, packed.length, tiles, 0, tiles.length));
        } catch (RuntimeException e) {
            // On damaged data the decoder may run off its own tables, as well as throw its own exception.
            throw data.error(size() + ", but its zstd data holds more tiles or is damaged");
        }
    }

    private String size() {
        return "this " + (data.tag.equals("chunk") ? "chunk" : "layer") + " has " + Words.count(expected, "cell");
    }

    private void take(int gid) {
        if (count++ == expected) {
            throw data.error(size() + ", but more tiles");
        }
        sink.accept(gid);
    }

    private MapFileException notAGid() {
        return data.error("tile " + (count + 1) + " here is not a whole number from 0 to " + MAX_GID);
    }

    private MapFileException unsupported(String attribute) {
        return data.error(
                "the " + attribute + " " + Words.quoted(format.text(attribute)) + " is not supported; " + RESAVE);
    }
}
