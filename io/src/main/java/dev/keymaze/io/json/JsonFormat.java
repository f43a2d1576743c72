package dev.keymaze.io.json;

import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Position;
import dev.keymaze.io.MapFileException;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.WritableFormat;
import java.util.OptionalInt;

/** Rows of symbols with a legend, which can say every map. Jackson is loaded only by the reader and the writer. */
public final class JsonFormat implements WritableFormat {
    static final int VERSION = 1;

    private static final int LONGEST_LABEL = 200;

    @Override
    public String name() {
        return "json";
    }

    @Override
    public String description() {
        return "Rows of symbols and a legend; holds every map";
    }

    @Override
    public boolean recognises(MapSource source) {
        int at = source.skipSpace(source.start());
        return switch (source.byteAt(at)) {
            case '{' -> true;
            case '[' -> opensRows(source, at);
            // A comment is not JSON, and the parser says so best.
            case '/' -> source.byteAt(source.trimEnd(at, source.end()) - 1) == '}';
            default -> bareArray(source).isPresent();
        };
    }

    /** Returns the offset of an array that opens the text, or follows a label such as {@code Input: grid =}. */
    static OptionalInt bareArray(MapSource source) {
        int start = source.skipSpace(source.start());
        if (source.byteAt(start) == '[') {
            return OptionalInt.of(start);
        }
        // Markdown puts a label in stars, and JSON in quotes.
        if (Character.isLetter(source.codePointAt(start)) || source.startsWith("*") || source.startsWith("\"")) {
            for (int at = start; at < start + LONGEST_LABEL; at++) {
                int next = source.byteAt(at) == '=' || source.byteAt(at) == ':' ? source.skipSpace(at + 1) : start;
                if (source.byteAt(next) == '[' && opensRows(source, next)) {
                    return OptionalInt.of(next);
                }
            }
        }
        return OptionalInt.empty();
    }

    /** Any other bracket opens a title such as "[Level 3]", or is a cell. Wrong quotes get the parser's message. */
    private static boolean opensRows(MapSource source, int bracket) {
        return "\"[{'\u201C".indexOf(source.codePointAt(source.skipSpace(bracket + 1))) >= 0;
    }

    @Override
    public MazeBuilder read(MapSource source, Context context) {
        return new JsonMapReader(source).read(context);
    }

    @Override
    public MapFileException errorAt(MapSource source, Context context, Position cell, String reason) {
        return source.errorAt(new JsonMapReader(source).offsetOf(cell), reason);
    }

    @Override
    public String write(Maze maze) {
        return JsonMapWriter.write(maze);
    }
}
