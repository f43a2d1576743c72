package dev.keymaze.io.tiled;

import dev.keymaze.io.MapFileException;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.support.LocalFiles;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Finds the files that a map names: tilesets, templates, and the tilesets of those. */
final class LinkedFiles {
    /** A way to name a file: the attribute that does, and the export option that does without. */
    enum Link {
        TILESET("tileset", "source", "--embed-tilesets"),
        TEMPLATE("template", "template", "--detach-templates");

        private final String rootTag;
        private final String attribute;
        private final String exportOption;

        Link(String rootTag, String attribute, String exportOption) {
            this.rootTag = rootTag;
            this.attribute = attribute;
            this.exportOption = exportOption;
        }

        boolean isIn(TiledElement element) {
            return !element.text(attribute).isEmpty();
        }

        private Optional<Path> find(TiledElement element) {
            return LocalFiles.find(element.source.file().orElse(null), element.text(attribute));
        }
    }

    private final Map<Path, TiledElement> parsed = new HashMap<>();

    /** Returns the root of the file that an element names. A file is parsed once, however its path is spelt. */
    TiledElement open(Link link, TiledElement element) {
        String name = element.text(link.attribute);
        Path file = link.find(element).orElseThrow(() -> {
            boolean isUrl = name.matches("(?s)[A-Za-z][A-Za-z0-9+.-]+:/.*");
            return element.error("the " + link.rootTag + " \"" + name + "\" is "
                    + (isUrl ? "a URL, and URLs are never opened" : "missing")
                    + "; to do without it, export the map from Tiled with " + link.exportOption);
        });
        TiledElement root = parse(file);
        if (!root.tag.equals(link.rootTag)) {
            throw element.error("the file \"" + name + "\" is not a " + link.rootTag);
        }
        return root;
    }

    /** Lists the files that exist, of those that a map names. */
    List<Path> of(TiledElement map) {
        Set<Path> templates = new LinkedHashSet<>();
        for (TiledLayer layer : TiledLayer.allOf(map)) {
            layer.element()
                    .all("object")
                    .forEach(object -> Link.TEMPLATE.find(object).ifPresent(templates::add));
        }
        Set<Path> files = new LinkedHashSet<>(tilesetsOf(map));
        for (Path template : templates) {
            files.add(template);
            try {
                files.addAll(tilesetsOf(parse(template)));
            } catch (MapFileException e) {
                // Reading the map reports this. The other files still need their protection.
            }
        }
        return List.copyOf(files);
    }

    private static List<Path> tilesetsOf(TiledElement root) {
        return root.all("tileset").stream()
                .flatMap(tileset -> Link.TILESET.find(tileset).stream())
                .toList();
    }

    private TiledElement parse(Path file) {
        return parsed.computeIfAbsent(file.toAbsolutePath().normalize(), key -> TiledElement.parse(MapSource.of(file)));
    }
}
