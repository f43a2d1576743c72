package dev.keymaze.io.json;

import com.google.common.base.Utf8;
import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Position;
import dev.keymaze.core.notation.JsonMapWriter;
import dev.keymaze.io.MapFileException;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.UnwritableMazeException;
import dev.keymaze.io.WritableFormat;
import dev.keymaze.io.support.BuiltInFormat;
import dev.keymaze.io.support.Json;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Rows of symbols with a legend, which can say every map. Jackson is loaded only by the reader and the writer. */
public final class JsonFormat extends BuiltInFormat implements WritableFormat {

    private static final int BYTES_SEEN = 1000;

    /**
     * What leads up to a bare array: a label such as {@code Input: grid =}, in Markdown's stars or in quotes, or nothing.
     * A bracket that no row follows opens a title such as "[Level 3]", or is a cell.
     */
    private static final Pattern BEFORE_ARRAY =
            Pattern.compile("(?s)(?:[\\p{L}*\"].{0,200}?[=:][\\s\\h]*+)?(?=\\[[\\s\\h]*+[\\[{\"'\u201C])");

    /** A comment is not JSON, but the parser says so best. */
    private static final Pattern OBJECT = Pattern.compile("(?s)(/[/*].*\\s)?\\{");

    public JsonFormat() {
        super("json", "Rows of symbols and a legend; holds every map");
    }

    @Override
    public boolean recognises(MapSource source) {
        return OBJECT.matcher(beginning(source)).lookingAt()
                || bareArray(source).isPresent();
    }

    /** Returns the offset of the array of rows, if the text is just that. */
    static OptionalInt bareArray(MapSource source) {
        Matcher label = BEFORE_ARRAY.matcher(beginning(source));
        return label.lookingAt()
                ? OptionalInt.of(source.skipSpace(source.start()) + Utf8.encodedLength(label.group()))
                : OptionalInt.empty();
    }

    private static String beginning(MapSource source) {
        int start = source.skipSpace(source.start());
        return source.text(start, Math.min(source.end(), start + BYTES_SEEN));
    }

    @Override
    public MazeBuilder read(MapSource source, Context context) {
        return new JsonMapReader(source).read(context);
    }

    @Override
    public MapFileException errorAt(MapSource source, Context context, Position cell, String reason) {
        return new JsonMapReader(source).rows.errorAt(cell, reason);
    }

    @Override
    public String write(Maze maze) {
        try {
            return JsonMapWriter.write(maze, Json::quote);
        } catch (IllegalArgumentException e) {
            throw new UnwritableMazeException(String.valueOf(e.getMessage()));
        }
    }
}
