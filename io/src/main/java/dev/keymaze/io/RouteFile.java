package dev.keymaze.io;

import com.google.common.base.Ascii;
import com.google.common.primitives.Ints;
import dev.keymaze.core.InvalidMazeException;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.Part;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Direction;
import dev.keymaze.io.support.Json;
import dev.keymaze.io.support.Line;
import dev.keymaze.io.support.Place;
import dev.keymaze.io.support.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads a route that someone wrote down: every {@code (row, column)} or {@code [row, column]} in the text or, if it has
 * none, the letters {@code U}, {@code D}, {@code L} and {@code R}, and on a timed map {@code .} for a wait. On a world, a cell
 * is in the part that it is written with, or else in that of the cell before.
 */
public final class RouteFile {
    private static final String NUMBER = "[\\s\\h]*+([-\u2212]?[0-9]++)[\\s\\h]*+";
    private static final Pattern CELL = Pattern.compile(
            "[(\\[\uFF08]" + NUMBER + "[,\uFF0C]" + NUMBER + "(?:,\\s*+(\"(?:[^\"\\\\]|\\\\.)*+\")\\s*+)?[)\\]\uFF09]");
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]++");
    private static final Pattern WORD_WITH_WAITS = Pattern.compile("[\\p{L}\\p{N}.]++");
    private static final Pattern MOVES = Pattern.compile("[UDLR.]++|[udlr.]++");
    private static final Pattern DIAGONAL = Pattern.compile("(?i)[UD][LR]|[LR][UD]");

    /** Moves, or what may be moves with a slip or a count in them, as RRDXL and R3 are. So is a line with no words, which may hold waits. Any other is prose. */
    private static final Pattern SIGN_OF_MOVES =
            Pattern.compile("(?U)\\b(?:[UDLR]|[udlr]++)\\b|[UDLR][UDLR0-9]|[0-9][UDLR]|^\\W*+$");

    /** A label that opens a line, a remark in brackets or a comment. Each holds a letter that is not a move. */
    private static final Pattern ASIDE =
            Pattern.compile("^(?=[^:]{0,80}[\\p{L}&&[^UDLR]])[^:]{1,80}:|\\((?=[^()]*[\\p{L}&&[^UDLR]])[^()]*+\\)|#.*");

    private static final Map<Character, Direction> DIRECTIONS =
            Map.of('U', Direction.UP, 'D', Direction.DOWN, 'L', Direction.LEFT, 'R', Direction.RIGHT);

    private RouteFile() {}

    /**
     * Returns every cell of the route, legal or not, to pass to {@link Maze#replay}.
     *
     * @param maze the maze on whose start a route of letters begins
     * @throws MapFileException if the text holds no route, or its letters cannot be told from prose
     */
    public static List<Position> read(MapSource source, Maze maze) {
        String text = source.text();
        List<Position> route = new ArrayList<>();
        String part = maze.atlas().partAt(maze.start()).map(Part::name).orElse("");
        for (Matcher cell = CELL.matcher(text); cell.find(); ) {
            Position own = new Position(number(source, cell, 1), number(source, cell, 2));
            try {
                part = part.isEmpty() ? "" : partOf(text, cell, maze).orElse(part);
                route.add(maze.atlas().position(part, own));
            } catch (InvalidMazeException e) {
                throw source.errorAt(source.start(), text, cell.start(), String.valueOf(e.getMessage()));
            }
        }
        return Collections.unmodifiableList(route.isEmpty() ? walkLetters(source, maze) : route);
    }

    /** Returns the part that a cell is written with, as {@code cellar(3,4)} or {@code [3, 4, "cellar"]}, known or not. */
    private static Optional<String> partOf(String text, Matcher cell, Maze maze) {
        if (cell.group(3) != null) {
            return Optional.of(Json.whole(MapSource.of("route", cell.group(3)), json -> json.parser.getString()));
        }
        int word = cell.start();
        while (word > 0
                && (Character.isLetterOrDigit(text.charAt(word - 1)) || "_#".indexOf(text.charAt(word - 1)) >= 0)) {
            word--;
        }
        // A name may hold more than one word.
        return Stream.concat(
                        Stream.of(text.substring(word, cell.start())),
                        maze.atlas().parts().stream()
                                .map(Part::name)
                                .filter(name -> text.startsWith(name, cell.start() - name.length())))
                .filter(name -> !name.isEmpty())
                .max(Comparator.comparingInt(String::length));
    }

    private static int number(MapSource source, Matcher cell, int group) {
        Integer number = Ints.tryParse(cell.group(group).replace('\u2212', '-'));
        if (number == null) {
            String reason = Words.quoted(cell.group(group)) + " is too large for a row or column";
            throw source.errorAt(source.start(), source.text(), cell.start(group), reason);
        }
        return number;
    }

    private static List<Position> walkLetters(MapSource source, Maze maze) {
        List<Position> route = new ArrayList<>(List.of(maze.start()));
        for (Line line = Line.first(source); line.exists(); line = line.next()) {
            for (char letter : Ascii.toUpperCase(movesOn(line, maze)).toCharArray()) {
                Position here = route.get(route.size() - 1);
                route.add(letter == '.' ? here : here.step(Objects.requireNonNull(DIRECTIONS.get(letter))));
            }
        }
        if (route.size() == 1) {
            throw source.error("the file holds no route: write cells such as (1,1) (1,2), or moves such as RRDL");
        }
        return route;
    }

    private static String movesOn(Line line, Maze maze) {
        String text = line.source().text(line.offset(), line.end());
        String plain = ASIDE.matcher(text).replaceAll(aside -> " ".repeat(aside.end() - aside.start()));
        StringBuilder moves = new StringBuilder();
        Pattern words = maze.isTimed() ? WORD_WITH_WAITS : WORD;
        for (Matcher word = words.matcher(SIGN_OF_MOVES.matcher(plain).find() ? plain : ""); word.find(); ) {
            int index = word.start();
            checkIsMoves(word.group(), maze, reason -> line.source().errorAt(line.offset(), text, index, reason));
            moves.append(word.group());
        }
        return moves.toString();
    }

    private static void checkIsMoves(String word, Maze maze, Place place) {
        if (!MOVES.matcher(word).matches()) {
            throw place.error(
                    "it is unclear whether " + Words.quoted(word) + " is part of the route; put the moves on lines of"
                            + " their own, one letter U, D, L or R for each cell entered, and a # before any other text");
        } else if (maze.moves() != Neighbourhood.FOUR && DIAGONAL.matcher(word).matches()) {
            throw place.error(Words.quoted(word) + " may mean a diagonal, which has no letters: give such a route as"
                    + " cells, such as (1,1) (2,2), or part the two moves with a space");
        }
    }
}
