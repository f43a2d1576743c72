package dev.keymaze.io.tiled;

import dev.keymaze.io.MapFileException;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.support.LocalFiles;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Opens the tilesets and templates that a map names, and those that they name in turn. */
final class LinkedFiles {
    private final Map<Path, Element> parsed = new HashMap<>();

    /** Returns the content of a tileset, whether it is embedded or in a file of its own. */
    Element tileset(Element tileset) {
        return tileset.has("source") ? open(tileset, "tileset", "--embed-tilesets") : tileset;
    }

    /** Returns the root of an object's template, if it has one. */
    Optional<Element> template(Element object) {
        return object.has("template") ? Optional.of(open(object, "template", "--detach-templates")) : Optional.empty();
    }

    private Element open(Element link, String kind, String exportOption) {
        String name = nameIn(link);
        Element root = parse(find(link).orElseThrow(() -> {
            boolean isUrl = name.matches("(?s)[A-Za-z][A-Za-z0-9+.-]+:/.*");
            return link.error("the " + kind + " \"" + name + "\" is "
                    + (isUrl ? "a URL, and URLs are never opened" : "missing")
                    + "; to do without it, export the map from Tiled with " + exportOption);
        }));
        if (!root.tag.equals(kind)) {
            throw link.error("the file \"" + name + "\" is not a " + kind);
        }
        return root;
    }

    /** Lists the files that exist, of all that a map leads to. */
    List<Path> of(Element map) {
        Map<Path, Path> files = new LinkedHashMap<>();
        Deque<Element> pending = new ArrayDeque<>(List.of(map));
        while (!pending.isEmpty()) {
            Element element = pending.remove();
            pending.addAll(element.children.values());
            try {
                find(element)
                        .filter(file -> files.putIfAbsent(identity(file), file) == null)
                        .ifPresent(file -> pending.add(parse(file)));
            } catch (MapFileException e) {
                // Reading the map reports this. The other files still need their protection.
            }
        }
        return List.copyOf(files.values());
    }

    private static String nameIn(Element link) {
        return link.text(link.tag.equals("tileset") ? "source" : "template");
    }

    private static Optional<Path> find(Element link) {
        String name = nameIn(link);
        return name.isEmpty()
                ? Optional.empty()
                : LocalFiles.find(link.source.file().orElse(null), name);
    }

    private Element parse(Path file) {
        return parsed.computeIfAbsent(identity(file), key -> Element.parse(MapSource.of(file)));
    }

    /** A file is one file, however its path is spelt. */
    private static Path identity(Path file) {
        return file.toAbsolutePath().normalize();
    }
}
