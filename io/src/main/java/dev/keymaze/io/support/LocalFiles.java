package dev.keymaze.io.support;

import com.google.common.base.Strings;
import dev.keymaze.io.MapSource;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the files that maps name. */
public final class LocalFiles {
    private static final Pattern DIGITS = Pattern.compile("[0-9]+");

    /** Orders names as people number them, with floor2 before floor10. */
    public static final Comparator<String> BY_NUMBERS = Comparator.comparing((String name) ->
                    DIGITS.matcher(name).replaceAll(digits -> Strings.padStart(digits.group(), 20, '0')))
            .thenComparing(Comparator.naturalOrder());

    private LocalFiles() {}

    /** Finds a file by its path from a map's folder. */
    public static Optional<Path> beside(MapSource map, String path) {
        return find(map.file().orElse(null), path);
    }

    /**
     * Finds a file that a map refers to. Only an ordinary local file will do: no device, pipe or network share.
     *
     * @param beside the file that the path is relative to, or null for the working directory
     */
    public static Optional<Path> find(@Nullable Path beside, String path) {
        String portable = path.replace('\\', '/');
        if (portable.isEmpty() || portable.startsWith("//")) {
            return Optional.empty();
        }
        try {
            return Optional.of(beside == null ? Path.of(portable) : beside.resolveSibling(portable))
                    .filter(Files::isRegularFile);
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }
}
