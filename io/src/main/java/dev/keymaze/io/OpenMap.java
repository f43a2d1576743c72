package dev.keymaze.io;

import com.google.common.collect.Lists;
import dev.keymaze.core.Grid;
import dev.keymaze.core.InvalidMazeException;
import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Position;
import dev.keymaze.core.plugin.PluginException;
import dev.keymaze.io.editor.CellBox;
import dev.keymaze.io.editor.Layout;
import dev.keymaze.io.support.Words;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;

/** A file with the format that reads it. It picks the mazes that were asked for, and says who is at fault. */
record OpenMap(MapFormat format, MapSource source, MapFormat.Context context) {
    List<MapEntry> entries() {
        List<MapEntry> entries = run(() -> format.readList(source, context))
                .orElseGet(() -> MapEntry.all(source, readers(), this::build));
        return Lists.transform(selected(entries), entry -> {
            // A maze that was asked for by its number is no list.
            boolean isListed = entry.isListed() && source.selected() == 0;
            return new MapEntry(entry.name(), isListed, () -> run(entry::maze), entry.publishedCost());
        });
    }

    /** Adds each maze as a part that touches no other. */
    void addTo(Layout<MazeBuilder> world) {
        List<Supplier<MazeBuilder>> readers = readers();
        int number = Math.max(1, source.selected());
        for (Supplier<MazeBuilder> reader : selected(readers)) {
            String name = Layout.nameOf(source) + (readers.size() > 1 ? "#" + number++ : "");
            MazeBuilder cells = run(reader);
            Grid size = cells.grid();
            world.add(name, cells, CellBox.of(0, 0, size.columns(), size.rows()), new Object(), source::error);
        }
    }

    private List<Supplier<MazeBuilder>> readers() {
        return run(() -> format.readEach(source, context));
    }

    private Maze build(Supplier<MazeBuilder> cells) {
        return context.options().applyTo(cells.get()).build();
    }

    /** Returns the one of the file's mazes that {@code FILE#2} names, or else all. */
    private <T> List<T> selected(List<T> mazes) {
        int chosen = source.selected();
        if (mazes.isEmpty()) {
            throw source.error("the file lists no mazes");
        } else if (chosen > mazes.size()) {
            throw source.error("there is no #" + chosen + ": the file stands for " + Words.count(mazes.size(), "maze"));
        }
        return chosen == 0 ? mazes : mazes.subList(chosen - 1, chosen);
    }

    /** Runs work on the file's cells, and has the format point at any that the rules refuse. */
    private <T> T run(Supplier<T> work) {
        return call(format, () -> {
            try {
                return work.get();
            } catch (InvalidMazeException e) {
                String reason = String.valueOf(e.getMessage());
                Position cell = e.position().orElse(null);
                throw cell == null ? source.error(reason) : format.errorAt(source, context, cell, reason);
            }
        });
    }

    /** Runs a format's code, and blames the format for any failure that is not about the map. */
    static <T> T call(MapFormat format, Supplier<T> work) {
        try {
            return Objects.requireNonNull(work.get());
        } catch (MapFileException | UnwritableMazeException e) {
            throw e;
        } catch (RuntimeException | LinkageError e) {
            throw PluginException.blame(format, e);
        }
    }
}
