package dev.keymaze.io.json;

import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Position;
import dev.keymaze.io.MapFileException;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.WritableFormat;

/** Rows of symbols with a legend, which can say every map. Jackson is loaded only by the reader and the writer. */
public final class JsonFormat implements WritableFormat {
    static final int VERSION = 1;

    @Override
    public String name() {
        return "json";
    }

    @Override
    public String description() {
        return "Rows of symbols and a legend; holds every map";
    }

    /** A bracket before a word or a number opens a title, such as "[Level 3]". */
    @Override
    public boolean recognises(MapSource source) {
        int at = source.skipSpace(source.start());
        return switch (source.byteAt(at)) {
            case '{' -> true;
            case '[' -> !Character.isLetterOrDigit(source.codePointAt(source.skipSpace(at + 1)));
            // A comment is not JSON, and the parser says so best.
            case '/' -> source.byteAt(source.trimEnd(at, source.end()) - 1) == '}';
            default -> false;
        };
    }

    @Override
    public MazeBuilder read(MapSource source, Context context) {
        return new JsonMapReader(source).read(context.cellTypes());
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
