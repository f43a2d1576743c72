package dev.keymaze.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * A file being written in UTF-8. The text goes to a draft, which takes the file's place in one step, so a failure leaves
 * the old file as it was. A replaced file keeps its permissions, and a link to it stays a link. A device or a pipe is
 * simply written to. Every failure is a {@link MapFileException} that names the file.
 */
public final class OutputFile implements AutoCloseable {
    /** These lead to whatever a stream is redirected to, which is not ours to replace. */
    private static final List<String> OPEN_STREAMS = List.of("/dev/stdout", "/dev/stderr", "/dev/fd", "/proc");

    private final Path file;
    private final FileChannel channel;
    private @Nullable Path draft;

    private OutputFile(Path file) {
        this.file = file;
        try {
            if (replaces(file) && !Files.isWritable(file)) {
                throw new AccessDeniedException(file.toString());
            } else if (replaces(file) || !Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                // Files.createTempFile would make a file that only its owner can read.
                long unique = ThreadLocalRandom.current().nextLong();
                draft = Files.createFile(target().resolveSibling(".keymaze-" + Long.toHexString(unique) + ".tmp"));
                if (Files.exists(file) && Files.getFileAttributeView(file, PosixFileAttributeView.class) != null) {
                    Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(file));
                }
            }
            channel = FileChannel.open(
                    draft == null ? file : draft, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        } catch (IOException e) {
            throw failure(e);
        }
    }

    /** Writes a file whole. */
    public static void write(Path file, String text) {
        try (OutputFile out = new OutputFile(file)) {
            out.append(text);
            out.publish();
        }
    }

    /** Begins a file that is written bit by bit. An old file of that name stays until {@link #publish} is called. */
    public static OutputFile open(Path file) {
        OutputFile out = new OutputFile(file);
        if (out.draft != null) {
            out.draft.toFile().deleteOnExit(); // Ctrl-C closes nothing.
        }
        return out;
    }

    /** Returns whether writing to a path would take the place of a file that is there now. */
    public static boolean replaces(Path file) {
        return Files.isRegularFile(file)
                && OPEN_STREAMS.stream().noneMatch(file.toAbsolutePath().normalize()::startsWith);
    }

    /** Returns whether a file is one of some others, by any name or link. */
    public static boolean isOneOf(Path file, Collection<Path> others) throws IOException {
        for (Path other : others) {
            if (Files.isRegularFile(file) && Files.exists(other) && Files.isSameFile(file, other)) {
                return true;
            }
        }
        return false;
    }

    /** Adds text to the end. */
    public void append(String text) {
        try {
            Writer out = Channels.newWriter(channel, UTF_8);
            out.write(text);
            out.flush();
        } catch (IOException e) {
            throw failure(e);
        }
    }

    /** Puts the text so far in the file's place, unless it is there already. Later text goes straight to the file. */
    public void publish() {
        try {
            if (draft != null) {
                if (Files.exists(file)) {
                    channel.force(false); // Otherwise a crash could lose both the old content and the new.
                }
                Files.move(draft, target(), StandardCopyOption.ATOMIC_MOVE);
                draft = null;
            }
        } catch (IOException e) {
            throw failure(e);
        }
    }

    /** Ends the writing, and drops whatever was not published. */
    @Override
    public void close() {
        try (channel) {
            if (draft != null) {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private Path target() throws IOException {
        return Files.exists(file) ? file.toRealPath() : file;
    }

    private MapFileException failure(IOException cause) {
        return MapFileException.of(file.toString(), "cannot be written", cause);
    }
}
