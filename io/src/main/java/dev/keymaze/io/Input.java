package dev.keymaze.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.ByteStreams;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.file.Files;
import java.nio.file.Path;

/** Gets a file's bytes within the size limit, never holding a long one twice. */
final class Input {
    /** A longer stream waits in a temporary file until its length is known. */
    private static final int MOST_BUFFERED = 8 << 20;

    private static final int CHUNK = 1 << 16;

    private Input() {}

    static byte[] read(String name, Path file) throws IOException {
        try (InputStream stream = Files.newInputStream(file)) {
            long size = Files.size(file);
            if (size <= MOST_BUFFERED) {
                return read(name, stream);
            }
            if (size > MapSource.MAX_BYTES) {
                throw new MapFileException(name, MapSource.TOO_LONG);
            }
            // One large read would be staged in a native buffer of the same size.
            byte[] bytes = new byte[(int) size];
            for (int at = 0; at < bytes.length; at += CHUNK) {
                ByteStreams.readFully(stream, bytes, at, Math.min(CHUNK, bytes.length - at));
            }
            return bytes;
        }
    }

    static byte[] read(String name, InputStream stream) throws IOException {
        byte[] head = stream.readNBytes(MOST_BUFFERED + 1);
        if (head.length <= MOST_BUFFERED) {
            return head;
        }
        Path spool = Files.createTempFile("keymaze", ".tmp");
        try {
            try (OutputStream out = Files.newOutputStream(spool)) {
                out.write(head);
                head = null;
                ByteStreams.limit(stream, MapSource.MAX_BYTES - MOST_BUFFERED).transferTo(out);
            }
            return read(name, spool);
        } finally {
            Files.delete(spool);
        }
    }

    static void checkEncoding(MapSource source, byte[] bytes) {
        // Text in UTF-16 has a byte-order mark, or else a zero byte in every plain character.
        int mark = (source.byteAt(0) & 0xFF) << 8 | (source.byteAt(1) & 0xFF);
        boolean isUtf16 = mark == 0xFFFE || mark == 0xFEFF;
        for (int at = 0; at < Math.min(bytes.length, 8); at++) {
            isUtf16 |= bytes[at] == 0;
        }
        if (isUtf16) {
            throw source.error(
                    1, 1, "the file is UTF-16 or is not text; save it as UTF-8 (in PowerShell, with -Encoding utf8)");
        }
        CharsetDecoder decoder = UTF_8.newDecoder();
        ByteBuffer in = ByteBuffer.wrap(bytes);
        CharBuffer out = CharBuffer.allocate(1024);
        CoderResult result;
        do {
            result = decoder.decode(in, out.clear(), true);
        } while (result.isOverflow());
        if (result.isError()) {
            throw source.errorAt(in.position(), "the text is not UTF-8 here; save the file as UTF-8");
        }
    }
}
