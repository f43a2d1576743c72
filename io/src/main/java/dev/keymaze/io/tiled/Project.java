package dev.keymaze.io.tiled;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Maps;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.support.Words;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The classes of a {@code .tiled-project} file. A map saves only the values that differ from their defaults. */
final class Project {
    private final ListMultimap<String, Element> classes = ArrayListMultimap.create();

    Project(MapSource map, LinkedFiles files) {
        for (Path file : map.file().map(Project::filesFor).orElse(List.of())) {
            for (Element type : files.parse(file).all("propertyType")) {
                type.properties.values().removeIf(Project::isEmpty);
                classes.put(type.text("name").toLowerCase(Locale.ROOT), type);
            }
        }
    }

    /** Tiled writes a reference to no object as 0. */
    private static boolean isEmpty(Element member) {
        String nothing = member.text("type").equals("object") ? "0" : "";
        return member.text("value").equals(nothing) && !member.text("type").equals("class");
    }

    /** Returns the projects in the map's folder, or else in the nearest folder above it that has any. */
    static List<Path> filesFor(Path map) {
        Path given = map.toAbsolutePath().normalize();
        List<Path> found = filesAbove(given);
        try {
            // A link may lead into a project from outside it.
            Path real = found.isEmpty() ? map.toRealPath() : given;
            return real.equals(given) ? found : filesAbove(real);
        } catch (IOException notOnDisk) {
            return found;
        }
    }

    private static List<Path> filesAbove(Path map) {
        for (Path folder = map.getParent(); folder != null; folder = folder.getParent()) {
            // Names that begin with ._ are the metadata that macOS leaves beside files.
            File[] found = new File(folder.toString())
                    .listFiles((parent, name) -> name.endsWith(".tiled-project")
                            && !name.startsWith("._")
                            && new File(parent, name).isFile());
            if (found != null && found.length > 0) {
                return Arrays.stream(found).sorted().map(File::toPath).toList();
            }
        }
        return List.of();
    }

    /**
     * Returns the element whose properties are a class's defaults. Letter case only tells two classes apart.
     *
     * @param use what has the class, as the project says it: {@code object}, {@code tile}, {@code property} and so on
     */
    Optional<Element> defaults(String use, String className) {
        List<Element> alike = classes.get(className.toLowerCase(Locale.ROOT)).stream()
                .filter(type -> type.first(use).isPresent() || (use.equals("property") && type.children.isEmpty()))
                .toList();
        List<Element> exact = alike.stream()
                .filter(type -> type.text("name").equals(className))
                .toList();
        List<Element> found = exact.isEmpty() ? alike : exact;
        for (Element other : found) {
            if (other != found.get(0) && !values(other).equals(values(found.get(0)))) {
                throw other.error("the class " + Words.quoted(className) + " has other defaults in "
                        + found.get(0).source.name() + "; keep one project in the folder, with one such class");
            }
        }
        return found.stream().findFirst();
    }

    private static Map<String, String> values(Element type) {
        return Maps.transformValues(type.properties, member -> member.text("value"));
    }
}
