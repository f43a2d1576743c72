package dev.keymaze.io.support;

import dev.keymaze.io.MapFileException;
import dev.keymaze.io.MapSource;

/** A line that is not blank, from its first character that is not white space. Past the last line, it is empty. */
public record Line(MapSource source, int offset, int end) implements Place {
    private static final int LONGEST_HEAD = 1000;

    /** Returns the first line from an offset on. */
    public static Line from(MapSource source, int from) {
        int offset = source.skipSpace(from);
        return new Line(source, offset, source.lineEnd(offset));
    }

    public static Line first(MapSource source) {
        return from(source, source.start());
    }

    public Line next() {
        return from(source, end);
    }

    public boolean exists() {
        return offset < end;
    }

    /** Returns as much of the line as a header needs, since a line may be as long as the file. */
    public String head() {
        return source.text(offset, Math.min(end, offset + LONGEST_HEAD));
    }

    @Override
    public MapFileException error(String reason) {
        return source.errorAt(offset, reason);
    }
}
