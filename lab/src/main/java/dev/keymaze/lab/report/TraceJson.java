package dev.keymaze.lab.report;

import dev.keymaze.core.Maze;
import dev.keymaze.io.terminal.JsonLine;
import dev.keymaze.lab.compare.SearchTrace;
import dev.keymaze.lab.compare.SearchTrace.Sample;
import java.io.ByteArrayOutputStream;
import java.util.Base64;
import java.util.BitSet;
import java.util.List;

/** Packs a search's trace for {@code trace.js}. As arrays of numbers, it would take twice the room. */
final class TraceJson {
    private TraceJson() {}

    static JsonLine of(SearchTrace trace, Maze maze) {
        List<Sample> samples = trace.samples();
        return new JsonLine()
                .put("blockSide", trace.blockSide())
                .put("columns", trace.columns())
                .put("total", trace.total())
                .put("counts", packed(trace.counts()))
                .put("firstTicks", packed(trace.firstTicks()))
                .put("blocks", packed(samples.stream().mapToLong(Sample::block).toArray()))
                .put("keys", keysInHand(samples, maze));
    }

    /** Writes a bit for each key of the maze in each sample. */
    private static String keysInHand(List<Sample> samples, Maze maze) {
        List<String> keys = maze.keys();
        BitSet bits = new BitSet();
        for (int i = 0; i < samples.size(); i++) {
            for (String key : maze.space().terrain().keyNames(samples.get(i).flags())) {
                bits.set(i * keys.size() + keys.indexOf(key));
            }
        }
        return Base64.getEncoder().encodeToString(bits.toByteArray());
    }

    /** Writes seven bits a byte, the lowest first. The eighth says that more follow. */
    private static String packed(long[] numbers) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (long number : numbers) {
            long rest = number;
            for (; rest >= 0x80; rest >>= 7) {
                bytes.write((int) (rest & 0x7f) | 0x80);
            }
            bytes.write((int) rest);
        }
        return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }
}
