package dev.keymaze.io.tiled;

import static dev.keymaze.io.Reading.json;

import com.google.common.collect.Lists;
import dev.keymaze.core.Maze;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.StandardType;
import io.airlift.compress.zstd.ZstdOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;

/** Writes a maze as a Tiled level. Chance decides whether each feature is a tile, an object or a tile object. */
final class LevelWriter {
    private static final int WIDTH = 12;
    private static final int HEIGHT = 7;
    private static final int CHUNK = 8;

    /** The first gid has no meaning. It is the ground that gives an infinite map its size. */
    private static final int GROUND = 1;

    private final boolean isJson;
    private final String encoding;
    private final boolean isInfinite;
    private final Random random;
    private final List<Feature> tiles = new ArrayList<>();
    private final List<String> objects = new ArrayList<>();
    private final int left;
    private final int top;

    LevelWriter(boolean isJson, String encoding, boolean isInfinite, Random random) {
        this.isJson = isJson;
        this.encoding = encoding;
        this.isInfinite = isInfinite;
        this.random = random;
        this.left = isInfinite ? random.nextInt(60) - 40 : 0;
        this.top = isInfinite ? random.nextInt(60) - 40 : 0;
    }

    String write(Maze maze) {
        List<int[][]> layers = new ArrayList<>();
        for (int y = 0; y < maze.rows(); y++) {
            for (int x = 0; x < maze.columns(); x++) {
                int depth = 0;
                for (Feature feature : maze.cellAt(y + 1, x + 1).features()) {
                    if (random.nextBoolean()) {
                        objects.add(object(feature, left + x, top + y));
                        continue;
                    }
                    if (depth == layers.size()) {
                        layers.add(new int[maze.rows()][maze.columns()]);
                    }
                    layers.get(depth++)[y][x] = gid(feature);
                }
            }
        }
        // A layer must have something with a meaning, so the ground goes round the first layer's tiles.
        if (layers.isEmpty()) {
            layers.add(new int[maze.rows()][maze.columns()]);
            layers.get(0)[maze.start().row() - 1][maze.start().column() - 1] = gid(Feature.of(StandardType.START));
        }
        for (int[] row : layers.get(0)) {
            Arrays.setAll(row, x -> row[x] == 0 ? GROUND : row[x]);
        }
        List<String> content = new ArrayList<>(layers.stream().map(this::layer).toList());
        content.add(
                element("objectgroup", isJson ? Map.of("type", "objectgroup") : Map.of(), list("objects", objects)));
        Map<String, Object> header = Map.of(
                "orientation",
                "orthogonal",
                "infinite",
                isJson ? isInfinite : isInfinite ? 1 : 0,
                "width",
                isInfinite ? 30 : maze.columns(),
                "height",
                isInfinite ? 20 : maze.rows(),
                "tilewidth",
                WIDTH,
                "tileheight",
                HEIGHT);
        return json(element(
                "map",
                header,
                properties(Map.of("goal", maze.goal().toString())),
                list("tilesets", List.of(tileset())),
                list("layers", content)));
    }

    /** Flips a tile at random, unless that would turn it. */
    private int gid(Feature feature) {
        if (!tiles.contains(feature)) {
            tiles.add(feature);
        }
        int flips = feature.type().equals(StandardType.ONE_WAY) ? 0 : random.nextInt(4) << 30;
        return (GROUND + 1 + tiles.indexOf(feature)) | flips;
    }

    private String tileset() {
        List<String> definitions = new ArrayList<>();
        for (Feature tile : tiles) {
            Map<String, Object> fields =
                    Map.of("id", definitions.size() + 1, "type", tile.type().name());
            definitions.add(element("tile", fields, properties(tile.arguments())));
        }
        Map<String, Object> fields = Map.of("firstgid", GROUND, "tilewidth", WIDTH, "tileheight", HEIGHT);
        return element("tileset", fields, list("tiles", definitions));
    }

    private String object(Feature feature, int x, int y) {
        if (random.nextBoolean()) {
            long gid = Integer.toUnsignedLong(gid(feature));
            return element("object", Map.of("gid", gid, "x", x * WIDTH, "y", (y + 1) * HEIGHT));
        }
        Map<String, Object> fields = Map.of(
                "class", feature.type().name(), "x", x * WIDTH, "y", y * HEIGHT, "width", WIDTH, "height", HEIGHT);
        return element("object", fields, properties(feature.arguments()));
    }

    private String layer(int[][] gids) {
        Map<String, Object> format = new TreeMap<>();
        if (!encoding.equals("xml")) {
            format.put("encoding", encoding.equals("csv") ? "csv" : "base64");
        }
        if (List.of("zlib", "gzip", "zstd").contains(encoding)) {
            format.put("compression", encoding);
        }
        String content = isInfinite
                ? list("chunks", chunks(gids))
                : data(Stream.of(gids).flatMapToInt(IntStream::of).toArray());
        if (!isJson) {
            return element("layer", Map.of(), element("data", format, content));
        }
        format.put("type", "tilelayer");
        return element("layer", format, content);
    }

    private List<String> chunks(int[][] gids) {
        List<String> chunks = new ArrayList<>();
        for (int y = -Math.floorMod(top, CHUNK); y < gids.length; y += CHUNK) {
            for (int x = -Math.floorMod(left, CHUNK); x < gids[0].length; x += CHUNK) {
                int[] chunk = new int[CHUNK * CHUNK];
                for (int row = Math.max(0, y); row < Math.min(y + CHUNK, gids.length); row++) {
                    for (int column = Math.max(0, x); column < Math.min(x + CHUNK, gids[0].length); column++) {
                        chunk[(row - y) * CHUNK + column - x] = gids[row][column];
                    }
                }
                chunks.add(element(
                        "chunk", Map.of("x", left + x, "y", top + y, "width", CHUNK, "height", CHUNK), data(chunk)));
            }
        }
        Collections.shuffle(chunks, random);
        return chunks;
    }

    private String data(int[] gids) {
        List<String> numbers =
                IntStream.of(gids).mapToObj(Integer::toUnsignedString).toList();
        return switch (encoding) {
            case "xml" ->
                list(
                        "",
                        Lists.transform(
                                numbers, gid -> element("tile", gid.equals("0") ? Map.of() : Map.of("gid", gid))));
            case "csv" -> isJson ? list("data", numbers) : String.join(",\n", numbers);
            default -> isJson ? "'data': '" + base64(gids) + "'" : "\n   " + base64(gids) + "\n  ";
        };
    }

    private String base64(int[] gids) {
        ByteBuffer bytes = ByteBuffer.allocate(gids.length * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asIntBuffer().put(gids);
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = switch (encoding) {
            case "zlib" -> new DeflaterOutputStream(packed);
            case "gzip" -> new GZIPOutputStream(packed);
            case "zstd" -> new ZstdOutputStream(packed);
            default -> packed;
        }) {
            out.write(bytes.array());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Base64.getEncoder().encodeToString(packed.toByteArray());
    }

    private String properties(Map<String, Object> values) {
        List<String> properties = values.entrySet().stream()
                .map(entry -> element("property", Map.of("name", entry.getKey(), "value", entry.getValue())))
                .toList();
        return isJson ? list("properties", properties) : element("properties", Map.of(), list("", properties));
    }

    /** Only JSON names a list. */
    private String list(String name, List<String> items) {
        return isJson ? "'" + name + "': [" + String.join(", ", items) + "]" : String.join("\n", items);
    }

    /** Only XML names an element. */
    private String element(String tag, Map<String, Object> fields, String... content) {
        List<String> parts = new ArrayList<>();
        new TreeMap<>(fields).forEach((name, value) -> {
            String quoted = isJson && !(value instanceof String) ? value.toString() : "'" + value + "'";
            parts.add(isJson ? "'" + name + "': " + quoted : " " + name + "=" + quoted);
        });
        if (!isJson) {
            return "<" + tag + String.join("", parts) + ">" + String.join("\n", content) + "</" + tag + ">";
        }
        parts.addAll(List.of(content));
        return "{" + String.join(", ", parts) + "}";
    }
}
