package dev.keymaze.io.editor;

import static java.util.stream.Collectors.joining;

import dev.keymaze.io.MapFileException;
import dev.keymaze.io.support.Place;
import dev.keymaze.io.support.Words;
import org.jspecify.annotations.Nullable;

/**
 * Something that a designer has put in a level.
 *
 * @param id what references know an object by; it is empty for a tile of a layer
 * @param title what tells an object from all others, for people; it is empty for a tile of a layer
 * @param tile the traits of the tile that it is or shows, if any
 */
public record Thing(
        String id, String title, Traits traits, @Nullable Traits tile, Figure figure, Layer layer, Place place)
        implements Place {
    /** Returns a tile of a layer. */
    public static Thing tile(Traits traits, Figure figure, Layer layer, Place place) {
        return new Thing("", "", traits, traits, figure, layer, place);
    }

    @Override
    public MapFileException error(String reason) {
        return place.error(reason);
    }

    /** Returns whether it was placed by itself, unlike the tiles of a layer. */
    boolean isObject() {
        return !title.isEmpty();
    }

    /** Returns words such as {@code a tile ("gid:7") in the layer "Walls"}. */
    String describe() {
        String keys = traits.keys().stream().map(Words::quoted).collect(joining(", "));
        return (isObject() ? "an object" : "a tile") + (keys.isEmpty() ? "" : " (" + keys + ")") + " in the layer "
                + Words.quoted(layer.name());
    }
}
