package dev.keymaze.io.tiled;

import static com.google.common.base.Preconditions.checkArgument;

import dev.keymaze.io.editor.World;
import dev.keymaze.io.support.LocalFiles;
import dev.keymaze.io.support.Words;
import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A {@code .world} file: the maps that it lists, and those in its folder that its patterns match. */
final class TiledWorld {
    /** Where a map lies in pixels, and the element that puts it there. */
    private record Entry(double x, double y, Element place) {}

    /** A name that a pattern may read only so often, since one that backtracks could take years over it. */
    private record Metered(String name, AtomicInteger reads) implements CharSequence {
        @Override
        public char charAt(int index) {
            checkArgument(reads.incrementAndGet() <= 1_000_000, "it takes too long to try on %s", Words.quoted(name));
            return name.charAt(index);
        }

        @Override
        public int length() {
            return name.length();
        }

        @Override
        public CharSequence subSequence(int start, int end) {
            return name.substring(start, end);
        }

        @Override
        public String toString() {
            return name;
        }
    }

    private final Element world;
    private final Map<String, Entry> entries = new LinkedHashMap<>();

    TiledWorld(Element world) {
        this.world = world;
        for (Element map : world.all("map")) {
            entries.putIfAbsent(map.text("fileName"), new Entry(map.pixels("x", 0), map.pixels("y", 0), map));
        }
        Optional<Path> folder =
                world.source.file().map(file -> file.toAbsolutePath().getParent());
        String[] names = folder.map(Path::toFile).map(File::list).orElse(new String[0]);
        Arrays.sort(names, LocalFiles.BY_NUMBERS);
        world.all("pattern").forEach(pattern -> addMatches(pattern, names));
    }

    /** As in Tiled, a pattern may match any piece of a name, hidden files are skipped, and a map's first place counts. */
    private void addMatches(Element pattern, String[] names) {
        try {
            Matcher match = Pattern.compile(pattern.text("regexp")).matcher("");
            checkArgument(match.groupCount() == 2, "it has %s", Words.count(match.groupCount(), "group"));
            for (String name : names) {
                if (!name.startsWith(".")
                        && match.reset(new Metered(name, new AtomicInteger())).find()) {
                    double x = Integer.parseInt(match.group(1)) * pattern.pixels("multiplierX", 1)
                            + pattern.pixels("offsetX", 0);
                    double y = Integer.parseInt(match.group(2)) * pattern.pixels("multiplierY", 1)
                            + pattern.pixels("offsetY", 0);
                    entries.putIfAbsent(name, new Entry(x, y, pattern));
                }
            }
        } catch (IllegalArgumentException e) {
            throw pattern.error("a pattern's \"regexp\" must capture two whole numbers, x and y: "
                    + String.valueOf(e.getMessage()).lines().findFirst().orElse(""));
        }
    }

    /** Returns the maps that exist. */
    List<Path> files() {
        return entries.keySet().stream()
                .flatMap(name -> LocalFiles.beside(world.source, name).stream())
                .toList();
    }

    void addTo(World parts, LinkedFiles linked) {
        if (entries.isEmpty()) {
            throw world.error("the world lists no map, and no file beside it matches a pattern");
        }
        entries.forEach((name, entry) -> {
            Path file = LocalFiles.beside(world.source, name)
                    .orElseThrow(() -> entry.place.error("the map \"" + name + "\" is missing"));
            parts.add(new TiledMap(linked.parse(file), parts, linked, true).level, entry.x, entry.y, 0);
        });
    }
}
