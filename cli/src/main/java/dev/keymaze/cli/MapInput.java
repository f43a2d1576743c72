package dev.keymaze.cli;

import com.google.common.collect.Lists;
import dev.keymaze.core.Maze;
import dev.keymaze.io.MapEntry;
import dev.keymaze.io.MapFileException;
import dev.keymaze.io.MapFormats;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.ReadOptions;
import dev.keymaze.lab.batch.MapBatch;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * A map file named on the command line or found in a directory, not yet parsed.
 *
 * @param name the path as given
 * @param source gives its text, or throws why not; it may be called again
 * @param resume gives what is left of a maze, if the game is in progress
 */
record MapInput(
        String name,
        Supplier<MapSource> source,
        MapFormats formats,
        ReadOptions options,
        Optional<UnaryOperator<Maze>> resume)
        implements MapBatch.MapFile {
    @Override
    public List<MapEntry> entries() {
        List<MapEntry> entries = formats.readAll(source.get(), options);
        return resume.isEmpty() ? entries : Lists.transform(entries, entry -> entry.then(resume.get()));
    }

    /** Reads its only maze. */
    Maze maze() {
        return resume.orElse(UnaryOperator.identity()).apply(formats.read(source.get(), options));
    }

    /** Returns this file and those that it refers to. */
    List<Path> files() {
        List<Path> files =
                new ArrayList<>(List.of(Path.of(name.equals(Context.STANDARD_STREAM) ? "/dev/stdin" : name)));
        try {
            MapSource text = source.get();
            text.file().ifPresent(files::add);
            files.addAll(formats.references(text, options));
        } catch (MapFileException e) {
            // A file that cannot be parsed says so in its turn.
        }
        return files;
    }
}
