package dev.keymaze.io.text;

import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.io.MapFileException;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.support.Characters;
import dev.keymaze.io.support.Line;
import dev.keymaze.io.support.NameLimit;
import dev.keymaze.io.support.Words;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Reads one file in the legacy format. */
final class LegacyReader {
    static final int WALL = -1;
    static final int GUARD = -2;

    private static final int MAX_SIZE = 4096;
    private static final int UNSEEN = -1;

    /** Above this size, the numbers are checked before memory is taken for them. */
    private static final int TRUSTED_SIZE = 1024;

    // Making these cells anew for each file would take a fifth of the time that reading it does.
    private static final Map<Integer, Cell> KEYS = new ConcurrentHashMap<>();
    private static final Map<Integer, Cell> DOORS = new ConcurrentHashMap<>();

    private final MapSource source;
    private final Line header;
    private final Numbers numbers;
    private final int size;
    private final boolean isSheet;
    private final int keyCount;
    private final NameLimit names = new NameLimit();

    /** The different values read, with all above 2 counted as 2. */
    private final Set<Integer> values = new HashSet<>();

    /** Reads the header. */
    LegacyReader(MapSource source) {
        this.source = source;
        // A spoilt header that passes for a title does no harm: the rest would need N² − 2 to be a square.
        Line line = Line.first(source);
        while (line.exists() && isTitle(line)) {
            line = line.next();
        }
        this.header = line;
        this.numbers = new Numbers(source, header.offset(), source.end());
        this.size = headerField("the size N", 1, MAX_SIZE, " (16,777,216 cells)");
        int afterSize = numbers.tokenEnd();
        this.isSheet =
                Characters.isDelimiter(source.byteAt(source.byteAt(afterSize) == '"' ? afterSize + 1 : afterSize));
        this.keyCount = headerField("the number of keys M", 0, Maze.MAX_FLAGS, " flags");
    }

    static Cell cell(int value, int keyCount) {
        if (value <= 0) {
            return value == GUARD ? Cell.GUARD : value == WALL ? Cell.WALL : Cell.FLOOR;
        }
        return value <= keyCount ? numbered(value, KEYS, Cell::key) : numbered(value - keyCount, DOORS, Cell::door);
    }

    private static Cell numbered(int number, Map<Integer, Cell> known, Function<String, Cell> named) {
        return number > Maze.MAX_FLAGS
                ? named.apply(Integer.toString(number))
                : known.computeIfAbsent(number, unused -> named.apply(Integer.toString(number)));
    }

    MazeBuilder read() {
        if (isSheet) {
            Sheet.refuseGap(source, header.end());
        }
        if (size > TRUSTED_SIZE) {
            refuseFirstFault();
        }
        MazeBuilder builder = Maze.builder(size, size);
        int[] codeOf = new int[2 * keyCount + 1 - GUARD];
        Arrays.fill(codeOf, UNSEEN);
        int[] row = new int[size];
        for (int number = 1; number <= size; number++) {
            numbers.fill(row);
            for (int i = translate(row, 0, codeOf); i < size; i = translate(row, i + 1, codeOf)) {
                row[i] = learn(row[i], codeOf, builder);
            }
            builder.setRow(number, row);
        }
        if (numbers.next() != Numbers.END) {
            refuseFirstFault();
        }
        return builder.start(new Position(1, 1)).exits(new Position(size, size));
    }

    /** Turns values into codes from an index on, and returns the index of the first that has no code yet. */
    private static int translate(int[] row, int from, int[] codeOf) {
        for (int i = from; i < row.length; i++) {
            int index = row[i] - GUARD;
            if (index < 0 || index >= codeOf.length || codeOf[index] == UNSEEN) {
                return i;
            }
            row[i] = codeOf[index];
        }
        return row.length;
    }

    private int learn(int value, int[] codeOf, MazeBuilder builder) {
        if (value < GUARD) {
            refuseFirstFault();
        }
        values.add(Math.min(value, 2));
        Cell cell = cell(value, keyCount);

        int code = builder.code(cell);
        if (value - GUARD < codeOf.length) {
            codeOf[value - GUARD] = code;
        } else {
            names.count(cell.features().get(0), source::error);
        }
        return code;
    }

    /** Returns whether what was {@link #read} would also do as a size line over walls and floor. */
    boolean mayBeZeroOneGrid() {
        return size == keyCount && values.equals(Set.of(0, 1));
    }

    MapFileException errorAt(Position cell, String reason) {
        for (int skipped = 0; skipped <= cell.y() * size + cell.x(); skipped++) {
            numbers.next();
        }
        return numbers.error(reason);
    }

    /** A line that opens with two numbers is data. So is one with no word and half numbers, which has a slip in it. */
    static boolean isTitle(Line line) {
        Numbers tokens = new Numbers(line.source(), line.offset(), line.end());
        int count = 0;
        int numeric = 0;
        for (int value = tokens.next(); value != Numbers.END; value = tokens.next()) {
            if (value == Numbers.NOT_A_NUMBER && isWord(tokens.token())) {
                return true;
            }
            numeric += value != Numbers.NOT_A_NUMBER || tokens.token().matches("[0-9]+") ? 1 : 0;
            if (++count == 2 && numeric == 2) {
                return false;
            }
        }
        return count == 0 || 2 * numeric < count;
    }

    /** One Latin letter may be a slip of the finger; one Chinese character is not. */
    private static boolean isWord(String token) {
        return token.codePoints().filter(Character::isLetter).count() > 1
                || token.codePoints().anyMatch(Character::isIdeographic)
                || token.equals("#");
    }

    private int headerField(String what, int min, int max, String unit) {
        int lastEnd = numbers.tokenEnd();
        int value = numbers.next();
        if (value == Numbers.END) {
            throw source.errorAt(lastEnd, "the file ends before " + what + "; it must begin with the header \"N M\"");
        }
        if (value < min || value > max) {
            throw numbers.error(what + " in the header is " + Words.quoted(numbers.token())
                    + ", but must be a whole number from " + min + " to the limit of " + max + unit + doubts());
        }
        return value;
    }

    /** Goes over the numbers one at a time, which is slower than reading them but can say where a fault is. */
    private void refuseFirstFault() {
        Numbers again = new LegacyReader(source).numbers;
        String promise = "the header promises " + size + " x " + size + " = "
                + Words.count((long) size * size, "number") + ", but the file ";
        for (int count = 0; count < size * size; count++) {
            int lastEnd = again.tokenEnd();
            int value = again.next();
            if (value == Numbers.END) {
                throw source.errorAt(lastEnd, promise + "has only " + count + doubts());
            }
            if (value < GUARD) {
                throw again.error(
                        Words.quoted(again.token()) + " is not a cell value: a whole number is needed, with -2 for"
                                + " a guard, -1 a wall, 0 floor, and from 1 to " + Numbers.MAX + " a key or door");
            }
        }
        if (again.next() != Numbers.END) {
            throw again.error(promise + "goes on with " + Words.quoted(again.token()) + doubts());
        }
    }

    /** Says what else the file might be. A contest map is seldom without a wall, and so without a minus. */
    private String doubts() {
        boolean hasMinus = IntStream.range(header.offset(), source.end()).anyMatch(at -> source.byteAt(at) == '-');
        return (header.equals(Line.first(source)) ? "" : " (the text above the first numbers counts as a title)")
                + (hasMinus ? "" : "; if this is not the contest's format, " + SymbolAdvice.ZERO_ONE);
    }
}
