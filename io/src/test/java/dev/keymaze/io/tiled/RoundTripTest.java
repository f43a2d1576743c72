package dev.keymaze.io.tiled;

import static dev.keymaze.io.Reading.parse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.keymaze.core.Goal;
import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.Direction;
import dev.keymaze.io.ReadOptions;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Writes random mazes as Tiled levels, in every way that Tiled can, and reads them back. */
class RoundTripTest {
    private static final int MAZES = 10;

    static Stream<Arguments> readsBackAnEqualMaze() {
        return Stream.of("xml", "csv", "base64", "zlib", "gzip", "zstd")
                .flatMap(encoding -> Stream.of("tmx", "tmj")
                        .filter(syntax -> syntax.equals("tmx") || !encoding.equals("xml"))
                        .flatMap(syntax ->
                                Stream.of(arguments(syntax, encoding, false), arguments(syntax, encoding, true))));
    }

    @ParameterizedTest
    @MethodSource
    void readsBackAnEqualMaze(String syntax, String encoding, boolean isInfinite) {
        for (int seed = 0; seed < MAZES; seed++) {
            Random random = new Random(Objects.hash(syntax, encoding, isInfinite, seed));
            Maze maze = randomMaze(random);
            String text = new LevelWriter(syntax.equals("tmj"), encoding, isInfinite, random).write(maze);

            assertThat(parse(text, ReadOptions.NONE)).as(text).isEqualTo(maze);
        }
    }

    private static Maze randomMaze(Random random) {
        int rows = 1 + random.nextInt(20);
        int columns = 2 + random.nextInt(20);
        MazeBuilder builder = Maze.builder(rows, columns).goal(anyOf(random, Goal.values()));
        for (int i = random.nextInt(rows * columns); i > 0; i--) {
            builder.add(1 + random.nextInt(rows), 1 + random.nextInt(columns), randomCell(random));
        }
        return builder.set(1 + random.nextInt(rows), 1, Cell.START)
                .set(
                        1 + random.nextInt(rows),
                        columns,
                        Cell.EXIT.and(Cell.key("last")).and(Cell.item("red", 1)))
                .build();
    }

    private static <T> T anyOf(Random random, T[] choices) {
        return choices[random.nextInt(choices.length)];
    }

    private static Cell randomCell(Random random) {
        String name = List.of("red", "Red", "é", "7").get(random.nextInt(4));
        return switch (random.nextInt(30)) {
            case 0 -> Cell.key(name);
            case 1 -> Cell.door(name);
            case 2 -> Cell.oneWay(anyOf(random, Direction.values()));
            case 3 -> Cell.portal(name, random.nextInt(3));
            case 4 -> Cell.switchNamed(name);
            case 5 -> Cell.gate(name, random.nextBoolean());
            case 6 -> random.nextBoolean() ? Cell.SMALL_KEY : Cell.SMALL_DOOR;
            case 7 -> Cell.item(name, 1 + random.nextInt(3));
            case 8 ->
                Cell.lock(
                        name,
                        1 + random.nextInt(3),
                        List.of("once", "never", "always").get(random.nextInt(3)));
            case 9, 10, 11 -> Cell.floor(2 + random.nextInt(8));
            default -> Cell.WALL;
        };
    }
}
