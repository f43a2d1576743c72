package dev.keymaze.io.tiled;

import dev.keymaze.io.MapFileException;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.support.LocalFiles;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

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
        Element root = parse(LocalFiles.beside(link.source, name).orElseThrow(() -> {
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

    /** Adds to a set the files that exist, of all that an element leads to. */
    void collect(Element element, Set<Path> files) {
        element.children.values().forEach(child -> collect(child, files));
        LocalFiles.beside(element.source, nameIn(element)).ifPresent(file -> collect(file, files));
    }

    void collect(Path file, Set<Path> files) {
        try {
            if (files.add(file.toAbsolutePath().normalize())) {
                collect(parse(file), files);
            }
        } catch (MapFileException e) {
            // Reading the map reports this. The other files still need their protection.
        }
    }

    private static String nameIn(Element link) {
        return link.text(link.tag.equals("tileset") ? "source" : "template");
    }

    /** A file is one file, however its path is spelt. */
    Element parse(Path file) {
        return parsed.computeIfAbsent(file.toAbsolutePath().normalize(), key -> Element.parse(MapSource.of(file)));
    }
}
