package dev.keymaze.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** The hint for a test {@code NAME.txt} lies beside it, as {@code NAME.hint}. It is shown to whoever fails the test. */
final class HintFiles {
    private static final int MOST_BYTES = 1000;

    private HintFiles() {}

    static Path of(Path map) {
        return map.resolveSibling(MoreFiles.getNameWithoutExtension(map) + ".hint");
    }

    /** Returns the beginning of a map's hint, as one line, or the empty string if it has none. */
    static String read(Path map) {
        try (InputStream in = Files.newInputStream(of(map))) {
            String text = new String(in.readNBytes(MOST_BYTES), UTF_8);
            return CharMatcher.whitespace().or(CharMatcher.is('\uFEFF')).trimAndCollapseFrom(text, ' ');
        } catch (IOException none) {
            return "";
        }
    }
}
