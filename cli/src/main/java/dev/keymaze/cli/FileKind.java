package dev.keymaze.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.keymaze.io.MapFileException;
import dev.keymaze.io.MapFormats;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.ReadOptions;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A kind of file that a command writes, and so may replace. Only a file's content tells its kind, never its name.
 *
 * @param description what a message calls such a file
 * @param test tests a file that exists
 */
record FileKind(String description, Predicate<Path> test) {
    private static final int HEAD_BYTES = 1 << 16;

    /** White space, comments, XML's declaration and SVG's document type may come before the first element. */
    private static final String PROLOG = "(?>\\s+|<\\?.*?\\?>|<!--.*?-->|<!doctype svg(?>[^>\\[]+|\\[.*?])*+>)*+";

    static final FileKind EMPTY = beginning("empty", "\\s*+\\z");
    static final FileKind SVG = beginning("an SVG picture", PROLOG + "<svg[\\s>/]");
    static final FileKind PAGE = beginning("a web page", PROLOG + "<(!doctype\\s+)?html[\\s>]");
    static final FileKind CSV = beginning("a comparison's CSV", "map,solver,status,cost,");
    static final FileKind HINT = beginning("a hint that generate wrote", "This test catches ");
    static final FileKind ANSWER = beginning("an answer", "\\s*+-?\\d++\\s*+\\z");

    boolean matches(Path file) {
        return test.test(file);
    }

    /** Returns the kind of a valid map in a format. */
    static FileKind map(MapFormats formats, String format) {
        String description = "a map in the " + format + " format";
        return new FileKind(description, file -> formatOf(formats, file).equals(Optional.of(format)));
    }

    /** Returns the kind of a valid map in any format. */
    static FileKind map(MapFormats formats) {
        return new FileKind("a map", file -> formatOf(formats, file).isPresent());
    }

    /** The {@code letters} format claims any text, so the only proof that a file is a map is to read it. */
    private static Optional<String> formatOf(MapFormats formats, Path file) {
        try {
            MapSource source = MapSource.of(file);
            formats.read(source, ReadOptions.NONE);
            return Optional.of(formats.formatOf(source, ReadOptions.NONE).name());
        } catch (MapFileException notAMap) {
            return Optional.empty();
        }
    }

    private static FileKind beginning(String description, String pattern) {
        Pattern head = Pattern.compile("(?is)\uFEFF?" + pattern);
        return new FileKind(description, file -> {
            try (InputStream in = Files.newInputStream(file)) {
                Matcher match = head.matcher(new String(in.readNBytes(HEAD_BYTES), UTF_8));
                // The end of the head is not the end of the file.
                return match.lookingAt() && !(match.hitEnd() && in.read() >= 0);
            } catch (IOException unreadable) {
                return false;
            }
        });
    }
}
