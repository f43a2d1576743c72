package dev.keymaze.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Tells a map from a report, a picture or a note. With a legend nearly any text can be a map, and one with a slip in it
 * is as dear as any, so this goes by the look of a file's beginning and not by reading it.
 */
final class Resemblance {
    private static final int BYTES_SEEN = 1 << 16;
    private static final int ROWS_SEEN = 10;
    private static final Pattern FIRST_TAG = Pattern.compile("<([A-Za-z]++)[\\s>/]");
    private static final Pattern WORD = Pattern.compile("\\p{L}{3,}+");
    private static final Pattern HEADING = Pattern.compile("\"?\\p{L}{2}.*");
    private static final Pattern SPACES = Pattern.compile("(?<=\\S) ++(?=\\S)");
    private static final Pattern SEPARATOR = Pattern.compile("[,;\\t]");

    private Resemblance() {}

    static boolean mayBeMap(Path file, MapFormats formats) {
        if (!Files.isRegularFile(file) || !Files.isReadable(file) || OutputFile.isOpenStream(file)) {
            return false;
        }
        try (InputStream stream = Files.newInputStream(file)) {
            // Without its mark and its zero bytes, UTF-16 looks like the text that it is.
            String text = new String(stream.readNBytes(BYTES_SEEN), UTF_8)
                    .replace("\0", "")
                    .replace("\uFFFD", "");
            MapSource source = MapSource.of(file.toString(), text);
            return formats.isForPlugin(source) || looksLikeMap(source, text);
        } catch (IOException e) {
            throw MapFileException.of(file.toString(), "cannot be written", e);
        }
    }

    private static boolean looksLikeMap(MapSource source, String text) {
        Matcher tag = FIRST_TAG.matcher(text);
        if (source.startsWith("<")
                && tag.find()
                && text.contains(">")
                && tag.group(1).length() > 2) {
            return !List.of("html", "head", "meta", "title", "body", "svg").contains(Ascii.toLowerCase(tag.group(1)));
        }
        List<String> lines = text.lines().filter(line -> !line.isBlank()).toList();
        if (lines.isEmpty() || isBinary(text)) {
            return false;
        }
        if (source.startsWith("{")
                || source.startsWith("[")
                || source.startsWith("type")
                || source.startsWith("version")) {
            return true;
        }
        return !isTable(lines) && (text.contains("@") || isRectangle(lines) || !isProse(text));
    }

    private static boolean isBinary(String text) {
        return text.chars().anyMatch(character -> character < '\t');
    }

    /**
     * A table's headings are words that all differ, over rows that have other words. A map in words soon repeats itself,
     * and one under a title has rows with none.
     */
    private static boolean isTable(List<String> lines) {
        List<String> head = fields(lines.get(0).replace("\uFEFF", ""));
        List<String> below = lines.size() > 1 ? fields(lines.get(1)) : Collections.nCopies(head.size(), "");
        return head.size() > 1
                && Set.copyOf(head).size() == head.size()
                && head.stream().allMatch(HEADING.asMatchPredicate())
                && lines.stream().limit(ROWS_SEEN).allMatch(WORD.asPredicate())
                && below.size() >= head.size()
                && below.stream().filter(head::contains).count() < 2;
    }

    private static List<String> fields(String line) {
        return List.of(SEPARATOR.split(line, -1));
    }

    private static boolean isRectangle(List<String> lines) {
        return lines.size() > 1 && (areEquallyWide(lines, SEPARATOR) || areEquallyWide(lines, SPACES));
    }

    private static boolean areEquallyWide(List<String> lines, Pattern separator) {
        Set<Integer> widths = new HashSet<>();
        for (String line : lines) {
            int cells = separator.split(line, -1).length;
            widths.add(cells > 1 ? cells : line.strip().length());
        }
        return widths.size() == 1;
    }

    /** Prose has no line that is mostly something other than words, as a map under a long title has. */
    private static boolean isProse(String text) {
        return text.lines()
                .allMatch(line ->
                        2 * WORD.matcher(line).replaceAll("").replace(" ", "").length() <= line.length());
    }
}
