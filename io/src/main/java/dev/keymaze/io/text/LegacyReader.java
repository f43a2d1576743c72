package dev.keymaze.io.text;

import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.io.MapFileException;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.support.Characters;
import dev.keymaze.io.support.Words;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Reads one file in the legacy format. */
final class LegacyReader {
    static final int WALL = -1;
    static final int GUARD = -2;

    private static final int MAX_SIZE = 4096;
    private static final int UNSEEN = -1;
    private static final String EMPTY_CELL =
            "this cell is empty, unlike the one above or below it: floor must be written 0";

    /** Above this size, the numbers are counted before memory is taken for them. */
    private static final int TRUSTED_SIZE = 1024;

    /** The contest's keys and doors are constants, like the letters. Making all 64 would slow start-up. */
    private static final Cell[] KEYS = new Cell[16];

    private static final Cell[] DOORS = new Cell[KEYS.length];

    static {
        for (int i = 0; i < KEYS.length; i++) {
            KEYS[i] = Cell.key(Integer.toString(i + 1));
            DOORS[i] = Cell.door(Integer.toString(i + 1));
        }
    }

    private final MapSource source;
    private final int header;
    private final Numbers numbers;
    private final int size;
    private final int afterSize;

    private final int keyCount;
    private boolean hasZero;
    private boolean hasOne;
    private boolean hasOthers;

    /** Reads the header. */
    LegacyReader(MapSource source) {
        this.source = source;
        this.header = skipTitles(source);
        this.numbers = new Numbers(source, header);
        this.size = headerField("the size N", 1, MAX_SIZE, " (16,777,216 cells)");
        this.afterSize = numbers.tokenEnd();
        this.keyCount = headerField("the number of keys M", 0, Maze.MAX_FLAGS, " flags");
    }

    static Cell cell(int value, int keyCount) {
        if (value <= 0) {
            return value == GUARD ? Cell.GUARD : value == WALL ? Cell.WALL : Cell.FLOOR;
        }
        if (value <= keyCount) {
            return value <= KEYS.length ? KEYS[value - 1] : Cell.key(Integer.toString(value));
        }
        int name = value - keyCount;
        return name <= DOORS.length ? DOORS[name - 1] : Cell.door(Integer.toString(name));
    }

    MazeBuilder read() {
        if (size > TRUSTED_SIZE && countDigitRuns() < 2 + size * size) {
            throw firstFault();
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
            throw firstFault();
        }
        int gap = Sheet.firstGap(source, afterSize);
        if (gap != Sheet.NO_GAP) {
            throw source.errorAt(gap, EMPTY_CELL + ", and no number may stand outside the grid");
        }
        return builder.start(new Position(1, 1)).exits(new Position(size, size));
    }

    /** Returns whether what was {@link #read} would also do as a size line over walls and floor. */
    boolean mayBeZeroOneGrid() {
        return size == keyCount && hasZero && hasOne && !hasOthers;
    }

    int offsetOf(Position cell) {
        for (int skipped = 0; skipped <= cell.y() * size + cell.x(); skipped++) {
            numbers.next();
        }
        return numbers.tokenStart();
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
            throw firstFault();
        }
        hasZero |= value == 0;
        hasOne |= value == 1;
        hasOthers |= value < 0 || value > 1;
        int code = builder.code(cell(value, keyCount));
        if (value - GUARD < codeOf.length) {
            codeOf[value - GUARD] = code;
        }
        return code;
    }

    /**
     * Returns the offset of the first token that is not in a title. A spoilt header that passes for a title does no harm:
     * the rest would need N² − 2 to be a square.
     */
    private static int skipTitles(MapSource source) {
        int at = Numbers.skipSeparators(source, source.start());
        while (at < source.end() && isText(source, at)) {
            at = Numbers.skipSeparators(source, source.lineEnd(at));
        }
        return at;
    }

    /** A line that opens with two numbers is data. So is one with no word and half numbers, which has a slip in it. */
    static boolean isText(MapSource source, int from) {
        Numbers tokens = new Numbers(source, from);
        int end = source.lineEnd(from);
        int count = 0;
        int numeric = 0;
        for (int value = tokens.next(); value != Numbers.END && tokens.tokenStart() < end; value = tokens.next()) {
            count++;
            if (value == Numbers.NOT_A_NUMBER && isWord(tokens.token())) {
                return true;
            }
            numeric += value != Numbers.NOT_A_NUMBER || tokens.token().matches("[0-9]+") ? 1 : 0;
            if (count == 2 && numeric == 2) {
                return false;
            }
        }
        return 2 * numeric < count;
    }

    /** One Latin letter may be a slip of the finger; one Chinese character is not. */
    private static boolean isWord(String token) {
        return token.codePoints().filter(Character::isLetter).count() > 1
                || token.codePoints().anyMatch(Character::isIdeographic)
                || token.equals("#");
    }

    private int headerField(String what, int min, int max, String unit) {
        int value = numbers.next();
        if (value == Numbers.END) {
            throw atEnd("the file ends before " + what + "; it must begin with the header \"N M\"");
        }
        if (value < min || value > max) {
            boolean isOver = value > max || numbers.token().matches("[0-9]{10,}");
            throw source.errorAt(
                    numbers.tokenStart(),
                    what + " in the header is " + Words.quoted(numbers.token())
                            + (isOver
                                    ? ", over the limit of " + max + unit
                                    : ", but must be a whole number from " + min + " to " + max)
                            + doubts());
        }
        return value;
    }

    private int countDigitRuns() {
        int runs = 0;
        boolean inRun = false;
        for (int at = header; at < source.end(); at++) {
            boolean isDigit = Characters.isDigit(source.byteAt(at));
            runs += isDigit && !inRun ? 1 : 0;
            inRun = isDigit;
        }
        return runs;
    }

    /** Goes over a file that is known to be wrong, to say where. */
    private MapFileException firstFault() {
        Numbers again = new LegacyReader(source).numbers;
        String promise =
                "the header promises " + size + " x " + size + " = " + Words.count((long) size * size, "number");
        for (int count = 0; ; count++) {
            int value = again.next();
            if (value == Numbers.END) {
                return tooFew(promise + ", but the file has only " + count + doubts());
            }
            if (count == size * size) {
                return source.errorAt(
                        again.tokenStart(),
                        promise + ", but the file goes on with " + Words.quoted(again.token()) + doubts());
            }
            if (value < GUARD) {
                return source.errorAt(
                        again.tokenStart(),
                        Words.quoted(again.token()) + " is not a cell value: a whole number is needed, with -2 for"
                                + " a guard, -1 a wall, 0 floor, and from 1 to " + Numbers.MAX + " a key or door");
            }
        }
    }

    private MapFileException tooFew(String reason) {
        int gap = Sheet.firstGap(source, afterSize);
        return gap == Sheet.NO_GAP ? atEnd(reason) : source.errorAt(gap, reason + "; " + EMPTY_CELL);
    }

    private MapFileException atEnd(String reason) {
        return source.errorAt(source.trimEnd(source.start(), source.end()), reason);
    }

    /** Says what else the file might be. A contest map is seldom without a wall, and so without a minus. */
    private String doubts() {
        boolean hasTitle = header != Numbers.skipSeparators(source, source.start());
        boolean hasMinus = IntStream.range(header, source.end()).anyMatch(at -> source.byteAt(at) == '-');
        return (hasTitle ? " (the text above the first numbers counts as a title)" : "")
                + (hasMinus ? "" : "; if this is not the contest's format, " + SymbolAdvice.ZERO_ONE);
    }
}
