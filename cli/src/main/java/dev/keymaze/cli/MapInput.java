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
 * @param parts under {@code --world}, the files that it stands for; otherwise there are none
 */
record MapInput(String name, Supplier<MapSource> source, Reading reading, List<MapInput> parts)
        implements MapBatch.MapFile {
    MapInput(String name, Supplier<MapSource> source, Reading reading) {
        this(name, source, reading, List.of());
    }

    /**
     * How all the maps of a run are read.
     *
     * @param resume gives what is left of a maze, if the game is in progress
     * @param otherFiles the legend's and the route's
     */
    record Reading(
            MapFormats formats, ReadOptions options, Optional<UnaryOperator<Maze>> resume, List<Path> otherFiles) {}

    @Override
    public List<MapEntry> entries() {
        List<MapEntry> entries = parts.isEmpty()
                ? reading.formats.readAll(source.get(), reading.options)
                : List.of(new MapEntry(name, false, this::world, Optional.empty()));
        return reading.resume.isEmpty() ? entries : Lists.transform(entries, entry -> entry.then(reading.resume.get()));
    }

    /** Reads its only maze. */
    Maze maze() {
        Maze whole = parts.isEmpty() ? reading.formats.read(source.get(), reading.options) : world();
        return reading.resume.map(resume -> resume.apply(whole)).orElse(whole);
    }

    private Maze world() {
        return reading.formats.readWorld(
                Context.describe(name), Lists.transform(parts, part -> part.source.get()), reading.options);
    }

    /** Returns whether its file is the problem as it stands: neither part of a world, nor a game in progress. */
    boolean isAsWritten() {
        return parts.isEmpty() && reading.resume.isEmpty();
    }

    /** Returns every file that a command may open for it. */
    List<Path> files() {
        List<Path> files = new ArrayList<>(reading.otherFiles);
        parts.forEach(part -> files.addAll(part.files()));
        files.add(Context.fileOf(name));
        try {
            MapSource text = source.get();
            text.file().ifPresent(file -> files.addAll(List.of(file, HintFiles.of(file))));
            files.addAll(reading.formats.references(text, reading.options));
        } catch (MapFileException e) {
            // A file that cannot be parsed says so in its turn.
        }
        return files;
    }
}
