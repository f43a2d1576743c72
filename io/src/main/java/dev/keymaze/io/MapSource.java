package dev.keymaze.io;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Utf8;
import com.google.common.io.ByteStreams;
import com.google.common.io.FileBackedOutputStream;
import com.google.common.primitives.Ints;
import dev.keymaze.core.Maze;
import dev.keymaze.io.support.Characters;
import dev.keymaze.io.support.Place;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The text of a map, legend or route, with a name for messages. Immutable.
 *
 * <p>The factories throw {@link MapFileException} if the input cannot be read, is over {@link #MAX_BYTES}, or is
 * neither UTF-8 nor UTF-16 with a byte-order mark. The mark is dropped.
 *
 * <p>A format may take the {@link #text()} whole. One that must be fast scans the UTF-8 by offset instead, from
 * {@link #start()} to {@link #end()}, which saves decoding it and holding it twice.
 */
public final class MapSource {
    /** The longest file that is read or written: 80 MiB, which is five bytes for each cell of the largest map. */
    public static final int MAX_BYTES = 5 * Maze.MAX_CELLS;

    static final String TOO_LONG = "the file is over the limit of 80 MiB";

    private static final int BYTE_ORDER_MARK = 0xFEFF;

    /** A longer stream waits in a temporary file until its length is known, so that it is never held twice. */
    private static final int MOST_BUFFERED = 8 << 20;

    private final byte[] bytes;
    private final int start;
    private final String name;
    private final @Nullable Path file;

    /** Which of the file's mazes is meant, from 1; or 0 for all. */
    private final int selected;

    private MapSource(String name, @Nullable Path file, byte[] bytes, int selected) {
        this.name = name;
        this.selected = selected;
        this.file = file;
        this.bytes = bytes;
        this.start = codePointAt(0) == BYTE_ORDER_MARK ? next(0) : 0;
        checkLength(name, bytes.length);
    }

    /** Reads a file, and names it by the path as given. */
    public static MapSource of(Path file) {
        String name = file.toString();
        if (Files.isDirectory(file)) {
            throw new MapFileException(name, "this is a directory, but a file is needed here");
        }
        try (InputStream stream = Files.newInputStream(file)) {
            checkLength(name, Files.size(file));
            return decode(name, file, Files.isRegularFile(file) ? Files.readAllBytes(file) : drain(name, stream));
        } catch (IOException e) {
            throw MapFileException.of(name, "cannot be read", e);
        }
    }

    /**
     * Reads a map file. Unless a file has that very name, {@code FILE#2} stands for the second maze of {@code FILE}
     * alone.
     */
    public static MapSource ofMap(Path path) {
        String name = path.toString();
        int mark = name.lastIndexOf('#');
        Integer number = mark > 0 && !Files.exists(path) ? Ints.tryParse(name.substring(mark + 1)) : null;
        if (number == null) {
            return of(path);
        }
        MapSource whole = of(path.getFileSystem().getPath(name.substring(0, mark)));
        if (number < 1) {
            throw whole.error("there is no #" + number + ": a file's mazes count from 1");
        }
        return new MapSource(whole.name, whole.file, whole.bytes, number);
    }

    /** Reads a stream to its end, and leaves it open. */
    public static MapSource of(String name, InputStream stream) {
        try {
            return decode(name, null, drain(name, stream));
        } catch (IOException e) {
            throw MapFileException.of(name, "cannot be read", e);
        }
    }

    /** Wraps a text. */
    public static MapSource of(String name, String text) {
        return new MapSource(name, null, text.getBytes(UTF_8), 0);
    }

    private static byte[] drain(String name, InputStream stream) throws IOException {
        FileBackedOutputStream spool = new FileBackedOutputStream(MOST_BUFFERED);
        try {
            long length = ByteStreams.limit(stream, MAX_BYTES + 1L).transferTo(spool);
            checkLength(name, length);
            byte[] bytes = new byte[(int) length];
            try (InputStream spooled = spool.asByteSource().openStream()) {
                ByteStreams.readFully(spooled, bytes);
            }
            return bytes;
        } finally {
            spool.reset();
        }
    }

    private static void checkLength(String name, long length) {
        if (length > MAX_BYTES) {
            throw new MapFileException(name, TOO_LONG);
        }
    }

    /** Windows PowerShell's redirections and Excel's "Unicode text" are UTF-16, with a mark that says so. */
    private static MapSource decode(String name, @Nullable Path file, byte[] bytes) {
        char mark = bytes.length < 2 ? 0 : ByteBuffer.wrap(bytes).getChar();
        byte[] utf8 = mark == BYTE_ORDER_MARK || Character.reverseBytes(mark) == BYTE_ORDER_MARK
                ? new String(bytes, UTF_16).getBytes(UTF_8)
                : bytes;
        MapSource source = new MapSource(name, file, utf8, 0);
        if (utf8.length > 1 && (utf8[0] == 0 || utf8[1] == 0)) {
            throw source.error(1, 1, "the file is not text, or is UTF-16 with no byte-order mark; save it as UTF-8");
        }
        CharsetDecoder strict = UTF_8.newDecoder();
        ByteBuffer in = ByteBuffer.wrap(utf8);
        for (CharBuffer out = CharBuffer.allocate(1024); in.hasRemaining(); out.clear()) {
            if (strict.decode(in, out, true).isError()) {
                throw source.errorAt(in.position(), "the text is not UTF-8 here; save the file as UTF-8");
            }
        }
        return source;
    }

    /** Returns the name that messages use. */
    public String name() {
        return name;
    }

    /** Returns the file, unless the text came from a stream or a string. */
    public Optional<Path> file() {
        return Optional.ofNullable(file);
    }

    int selected() {
        return selected;
    }

    /** Returns the whole text, decoded anew on each call. */
    public String text() {
        return text(start, bytes.length);
    }

    /** Returns whether the text begins with this, after any white space. */
    public boolean startsWith(String prefix) {
        byte[] wanted = prefix.getBytes(UTF_8);
        int from = skipSpace(start);
        return Arrays.equals(bytes, from, Math.min(bytes.length, from + wanted.length), wanted, 0, wanted.length);
    }

    /** Returns an error, for the caller to throw, about the text as a whole. */
    public MapFileException error(String reason) {
        return new MapFileException(name, reason);
    }

    /** Returns an error, for the caller to throw, at a line and a column that count from 1. */
    public MapFileException error(int line, int column, String reason) {
        return new MapFileException(name, line, column, reason, null);
    }

    /** Returns an error, for the caller to throw, at an offset. */
    public MapFileException errorAt(int offset, String reason) {
        int line = 1;
        int column = 1;
        for (int at = start; at < Math.min(offset, bytes.length); at++) {
            if (bytes[at] == '\n' || (bytes[at] == '\r' && byteAt(at + 1) != '\n')) {
                line++;
                column = 1;
            } else if (!continues(bytes[at])) {
                column++;
            }
        }
        return error(line, column, reason);
    }

    /** Returns an error, for the caller to throw, at an index of a piece of the text that begins at an offset. */
    public MapFileException errorAt(int offset, String piece, int index, String reason) {
        return errorAt(offset + Utf8.encodedLength(piece.substring(0, index)), reason);
    }

    /** Refuses the size that the text states at an offset, before anything is allocated for it. */
    public void checkSize(int offset, long rows, long columns) {
        Place size = reason -> errorAt(offset, reason);
        size.checkSize(rows, columns);
    }

    /** Returns the offset of the first character. */
    public int start() {
        return start;
    }

    /** Returns the offset after the last character. */
    public int end() {
        return bytes.length;
    }

    /** Returns the UTF-8 between two offsets. */
    public InputStream openStream(int from, int to) {
        return new ByteArrayInputStream(bytes, from, to - from);
    }

    /** Returns the text between two offsets. */
    public String text(int from, int to) {
        return new String(bytes, from, to - from, UTF_8);
    }

    /** Returns the byte at an offset, or 0 past the end. */
    public byte byteAt(int offset) {
        // With both bounds tested here, the JIT drops its own test.
        return offset >= 0 && offset < bytes.length ? bytes[offset] : 0;
    }

    /** Returns the character at an offset, or -1 past the end. */
    public int codePointAt(int offset) {
        if (offset >= bytes.length) {
            return -1;
        }
        return bytes[offset] >= 0
                ? bytes[offset]
                : text(offset, Math.min(offset + 4, bytes.length)).codePointAt(0);
    }

    /** Returns the offset of the character after the one at {@code offset}. */
    public int next(int offset) {
        int at = offset + 1;
        while (continues(byteAt(at))) {
            at++;
        }
        return at;
    }

    /** Returns the offset of the first character from here on that is not white space, line breaks included. */
    public int skipSpace(int from) {
        int at = from;
        while (Characters.isSpace(codePointAt(at))) {
            at = next(at);
        }
        return at;
    }

    /** Returns the offset of the next line break, or of the end. */
    public int lineEnd(int from) {
        int at = from;
        while (at < bytes.length && !Characters.isLineBreak(bytes[at])) {
            at++;
        }
        return at;
    }

    /** Returns the offset of the line after the one that ends at {@code lineEnd}. */
    public int nextLine(int lineEnd) {
        return lineEnd + (byteAt(lineEnd) == '\r' && byteAt(lineEnd + 1) == '\n' ? 2 : 1);
    }

    private static boolean continues(byte unit) {
        return (unit & 0xC0) == 0x80;
    }
}
