package dev.keymaze.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Writer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Writes a file in UTF-8, whole or not at all: a failure leaves the old file as it was. A replaced file keeps its
 * permissions, and a link to it stays a link. A device or pipe, such as {@code /dev/stdout}, is simply written to.
 */
public final class OutputFile {
    private static final int MOST_LINKS = 40;

    /** These lead to whatever a stream is redirected to, which is not ours to replace. */
    private static final List<String> OPEN_STREAMS = List.of("/dev/stdout", "/dev/stderr", "/dev/fd", "/proc");

    private OutputFile() {}

    /**
     * Writes a text.
     *
     * @throws MapFileException if the file cannot be written
     */
    public static void write(Path file, String text) {
        try {
            Path target = followLinks(file.toAbsolutePath());
            if (Files.exists(target) && (isOpenStream(target) || !Files.isRegularFile(target))) {
                try (Writer out = appendTo(file)) {
                    out.write(text);
                }
            } else {
                replace(target, text);
            }
        } catch (IOException e) {
            throw MapFileException.of(file.toString(), "cannot be written", e);
        }
    }

    /** Opens a file that exists, to add to its end. Opening and writing fail with a {@link MapFileException}. */
    public static Writer appendTo(Path file) {
        return new Appender(file);
    }

    /** Returns whether a path, such as {@code /dev/stdout}, is a name for this process's standard output. */
    public static boolean isStandardOutput(Path file) {
        return Appender.isStandardOutput(file);
    }

    /**
     * Checks that writing a file would not destroy an input, by any name or link.
     *
     * @throws MapFileException if it would
     */
    public static void checkNotAnInput(Path file, Collection<Path> inputs) {
        try {
            if (isOneOf(file, inputs)) {
                throw new MapFileException(file.toString(), "this file is an input, so it is not overwritten");
            }
        } catch (IOException e) {
            throw MapFileException.of(file.toString(), "cannot be written", e);
        }
    }

    static boolean isOneOf(Path file, Collection<Path> others) throws IOException {
        if (!others.isEmpty() && Files.isRegularFile(file)) {
            for (Path other : others) {
                if (Files.exists(other) && Files.isSameFile(file, other)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static Path followLinks(Path file) throws IOException {
        Path target = file;
        for (int links = 0; !isOpenStream(target) && Files.isSymbolicLink(target); links++) {
            if (links == MOST_LINKS) {
                throw new FileSystemException(file.toString(), null, "its links form a loop");
            }
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        return target;
    }

    static boolean isOpenStream(Path file) {
        return OPEN_STREAMS.stream().anyMatch(file.toAbsolutePath().normalize()::startsWith);
    }

    private static void replace(Path target, String text) throws IOException {
        boolean exists = Files.exists(target);
        if (exists && !Files.isWritable(target)) {
            throw new AccessDeniedException(target.toString());
        }
        // Files.createTempFile would make a file that only its owner can read.
        long unique = ThreadLocalRandom.current().nextLong();
        Path draft = Files.createFile(target.resolveSibling(".keymaze-" + Long.toHexString(unique) + ".tmp"));
        try {
            if (exists && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
                Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
            }
            try (Writer out = Files.newBufferedWriter(draft, UTF_8)) {
                out.write(text);
            }
            if (exists) {
                // Otherwise a crash could lose both the old content and the new.
                try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.WRITE)) {
                    channel.force(false);
                }
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
