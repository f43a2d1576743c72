package dev.keymaze.io;

import static dev.keymaze.io.Reading.FORMATS;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.keymaze.core.cell.CellTypes;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ResemblanceTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "@abc$",
                "S.w.E",
                "start,floor,wall\nwall,floor,exit",
                "Crypt,cellar\n2 0\n0 0\n0 0",
                "rows,keys\n2,0\n0,0\n0,0",
                "wall start wall\nfloor floor exit",
                "2 0\n0 0\n0 0",
                "A long title, and a slip below it\n2 0\n0 0\n0",
                "WWWW\nWSEW\nWWWW",
                "0,12,0,\n0,0,0,",
                "wall,start,wall\nfloor,floor,exit",
                "<>.^\n.v.S",
                "#####\n#S  #\n#E#",
                "Input: grid = [\"@..a\",\"##A#\"]",
                "[[0, 1]]",
                "{\"rows\": [\"@$\"]}",
                "<?xml version=\"1.0\"?>\n<map version=\"1.10\"/>",
                "type octile\nheight 1\nwidth 2\nmap\n..",
                "version 1\n0\tarena.map\t4\t2\t0\t0\t1\t0\t1"
            })
    void keepsAnyKindOfMap(String text) throws IOException {
        for (Charset charset : List.of(UTF_8, StandardCharsets.UTF_16)) {
            Path file = Files.writeString(folder.resolve("out.csv"), text, charset);
            assertThatExceptionOfType(MapFileException.class)
                    .isThrownBy(() -> FORMATS.checkNotAMap(file))
                    .withMessageContainingAll("out.csv", "is a map");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "\n",
                "old",
                "An earlier run.\nIt took a while.",
                "map,solver,status,cost\r\n1,bfs,solved,4\r\n",
                "\uFEFFmap;solver\na@b;bfs",
                "<!DOCTYPE html>\n<html lang=\"en\"><pre>@.$</pre>",
                "<?xml version=\"1.0\"?>\n<svg xmlns=\"x\"/>",
                "PNG\r\n\u001A\n\u0001\u0002 1 2"
            })
    void letsAnythingElseBeReplaced(String text) throws IOException {
        Path file = Files.writeString(folder.resolve("out.txt"), text);
        assertThatCode(() -> FORMATS.checkNotAMap(file)).doesNotThrowAnyException();
    }

    @Test
    void asksPlugins() throws IOException {
        Path file = Files.writeString(folder.resolve("out.html"), "corridor 3");
        FORMATS.checkNotAMap(file);
        assertThatExceptionOfType(MapFileException.class)
                .isThrownBy(() -> MapFormats.of(CellTypes.with(), new MapFormatsTest.Corridor())
                        .checkNotAMap(file));
    }
}
