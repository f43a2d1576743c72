package dev.keymaze.cli;

import static dev.keymaze.cli.Run.SAMPLE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RenderCommandTest {
    private static final String A_LEG_OF_A_ROUTE = "data-from";

    @TempDir
    Path folder;

    @Test
    void drawsTheCheapestRouteUnlessBare() {
        Path svg = folder.resolve("map.svg");

        assertThat(Run.keymaze("render", SAMPLE, "-o", svg)).isEqualTo(Run.printing(0));
        assertThat(svg).content().startsWith("<svg ").contains("The cheapest route costs 24.", A_LEG_OF_A_ROUTE);
        assertThat(Run.keymaze("render", SAMPLE, "--bare").out())
                .startsWith("<svg ")
                .doesNotContain(A_LEG_OF_A_ROUTE);
    }

    @Test
    void anUnsolvableMapShowsItsCause() {
        Run run = Run.withInput("$A@Aa", "render");

        assertThat(run.status()).isZero();
        assertThat(run.out()).contains("Unsolvable", "at (1,5) lies behind", "<circle class=\"km-ring\" cx=\"90\"");
    }

    @Test
    void checkDrawsTheRouteIntoASoftlock() {
        Run run = Run.keymaze("render", "../examples/levels/wasted-key.json", "--check");

        assertThat(run.status()).isZero();
        assertThat(run.out()).contains("softlock", "out of reach", A_LEG_OF_A_ROUTE);
    }

    @Test
    void aLimitStillGivesAPictureThatSaysSo() {
        Run run = Run.keymaze("render", "../examples/maps/clockwork.json", "--max-states", 1);

        assertThat(run.status()).isEqualTo(3);
        assertThat(run.out()).contains("Unproven");
        assertThat(run.err()).contains("the limit on states was reached");
    }

    @Test
    void theMapIsNeverOverwritten() throws IOException {
        Path map = Files.writeString(folder.resolve("map.txt"), "@$");

        assertThat(Run.keymaze("render", map, "-o", map).status()).isEqualTo(2);
        assertThat(map).hasContent("@$");
    }

    @Test
    void refusesToPutSvgInAFileNamedForAnotherFormat(@TempDir Path pictures) {
        Run run = Run.keymaze("render", Run.SAMPLE, "-o", pictures.resolve("map.PNG"));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("only SVG");
        assertThat(pictures).isEmptyDirectory();
    }

    @Test
    void aForgottenNameDoesNotCostAMap() throws IOException {
        Path first = Files.writeString(folder.resolve("first.txt"), "@.$");
        Run run = Run.keymaze("render", "-o", first, Run.SAMPLE);

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("is not an SVG picture");
        assertThat(first).hasContent("@.$");
    }
}
