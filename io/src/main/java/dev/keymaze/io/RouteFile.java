package dev.keymaze.io;

import com.google.common.base.Ascii;
import com.google.common.primitives.Ints;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Direction;
import dev.keymaze.io.support.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads a route that someone wrote down: every {@code (row, column)} or {@code [row, column]} in the text or, if it has
 * none, the letters {@code U}, {@code D}, {@code L} and {@code R}.
 */
public final class RouteFile {
    private static final String GAP = "[\\s\\h]*+";
    private static final String NUMBER = GAP + "([-\u2212]?[0-9]++)" + GAP;
    private static final Pattern CELL =
            Pattern.compile("[(\\[\uFF08]" + NUMBER + "[,\uFF0C]" + NUMBER + "[)\\]\uFF09]");

    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]++");
    private static final Pattern MOVES = Pattern.compile("[UDLR]++");
    private static final Pattern DIAGONAL = Pattern.compile("(?i)[UD][LR]|[LR][UD]");
    private static final Pattern LOWER_CASE_MOVES = Pattern.compile("[udlr]++");

    /** A label that opens a line, a remark in brackets or a comment. Each holds a letter that is not a move. */
    private static final Pattern ASIDE =
            Pattern.compile("^(?=[^:]{0,80}[\\p{L}&&[^UDLR]])[^:]{1,80}:|\\((?=[^()]*[\\p{L}&&[^UDLR]])[^()]*+\\)|#.*");

    /** Beside prose, fewer letters than this could as well be an initial or a word, such as "URL". */
    private static final int UNMISTAKABLE = 4;

    private final MapSource source;
    private final boolean hasDiagonals;
    private final List<Position> route = new ArrayList<>();

    private RouteFile(MapSource source, boolean hasDiagonals) {
        this.hasDiagonals = hasDiagonals;
        this.source = source;
    }

    /**
     * Returns every cell of the route, legal or not, to pass to {@link Maze#replay}.
     *
     * @param maze the maze on whose start a route of letters begins
     * @throws MapFileException if the text holds no route, or its letters cannot be told from prose
     */
    public static List<Position> read(MapSource source, Maze maze) {
        RouteFile file = new RouteFile(source, maze.moves() != Neighbourhood.FOUR);
        String text = source.text();
        for (Matcher cell = CELL.matcher(text); cell.find(); ) {
            file.route.add(new Position(file.number(text, cell, 1), file.number(text, cell, 2)));
        }
        if (file.route.isEmpty()) {
            file.readLetters(text, maze.start());
        }
        return Collections.unmodifiableList(file.route);
    }

    private int number(String text, Matcher cell, int group) {
        Integer number = Ints.tryParse(cell.group(group).replace('\u2212', '-'));
        if (number == null) {
            throw source.errorAt(
                    source.offsetAfter(text.substring(0, cell.start(group))),
                    Words.quoted(cell.group(group)) + " is too large for a row or column");
        }
        return number;
    }

    private void readLetters(String text, Position start) {
        route.add(start);
        List<String> lines = text.lines().toList();
        for (int line = 0; line < lines.size(); line++) {
            readLine(lines.get(line), line + 1);
        }
        if (route.size() == 1) {
            throw source.error("the file holds no route: write cells such as (1,1) (1,2), or moves such as RRDL");
        }
    }

    private void readLine(String line, int number) {
        String plain = ASIDE.matcher(line).replaceAll(aside -> " ".repeat(aside.end() - aside.start()));
        boolean hasProse = WORD.matcher(plain).results().anyMatch(word -> isProse(word.group()));
        boolean hasMoves = WORD.matcher(plain).results().anyMatch(word -> isMoves(word.group(), hasProse));
        for (Matcher word = WORD.matcher(plain); word.find(); ) {
            String letters = word.group();
            if (hasDiagonals && !hasProse && DIAGONAL.matcher(letters).matches()) {
                throw source.error(
                        number,
                        word.start() + 1,
                        Words.quoted(letters)
                                + " may mean a diagonal, which has no letters: give such a route as cells, such as (1,1) (2,2), or part the two moves with a space");
            } else if (isMoves(letters, hasProse)) {
                Ascii.toUpperCase(letters).chars().forEach(this::step);
            } else if (resemblesMoves(letters) || (hasMoves && !hasProse)) {
                throw source.error(
                        number,
                        word.start() + 1,
                        "it is unclear whether " + Words.quoted(letters) + " is part of the route; put the moves on"
                                + " lines of their own, one letter U, D, L or R for each cell entered");
            }
        }
    }

    /** A number is neither prose nor moves: on its own it is a cost, and among moves perhaps a count. */
    private static boolean isProse(String word) {
        return !isMoves(word, false) && !resemblesMoves(word) && !word.chars().allMatch(Character::isDigit);
    }

    private static boolean isMoves(String word, boolean besideProse) {
        return MOVES.matcher(word).matches()
                ? !besideProse || word.length() >= UNMISTAKABLE
                : !besideProse && LOWER_CASE_MOVES.matcher(word).matches();
    }

    /** Catches a slip such as RRDXL and a count such as R3, which would otherwise be skipped as prose. */
    private static boolean resemblesMoves(String word) {
        long moves = word.chars().filter(letter -> "UDLR".indexOf(letter) >= 0).count();
        long others = word.chars().filter(Character::isLetter).count() - moves;
        return moves > 0 && moves >= 3 * others;
    }

    private void step(int letter) {
        Direction direction = switch (letter) {
            case 'U' -> Direction.UP;
            case 'D' -> Direction.DOWN;
            case 'L' -> Direction.LEFT;
            default -> Direction.RIGHT;
        };
        route.add(route.get(route.size() - 1).step(direction));
    }
}
