package dev.keymaze.cli;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.lang.ArchRule;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.cell.CellTypes;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.Flag;
import dev.keymaze.core.cell.StandardType;
import dev.keymaze.solvers.bfs.Trespasser;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import javax.xml.xpath.XPathNodes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.xml.sax.InputSource;

/** Holds the modules to their arrows, in the compiled classes and in the poms. */
class ArchitectureTest {
    private static final Map<String, List<String>> ARROWS = Map.of(
            "core",
            List.of(),
            "io",
            List.of("core"),
            "solvers-bfs",
            List.of("core"),
            "graph",
            List.of("core"),
            "solvers-astar",
            List.of("core", "graph"),
            "testkit",
            List.of("core"),
            "lab",
            List.of("core", "graph", "io"),
            "cli",
            List.of("core", "io", "lab"));

    private static final Path ROOT = Path.of("..");

    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(location -> !location.contains("test-classes"))
            .importPackages("dev.keymaze");

    private static final ArchRule SOLVERS_NAME_NO_CELL_TYPE = noClasses()
            .that()
            .resideInAPackage("dev.keymaze.solvers..")
            .should()
            .dependOnClassesThat(
                    belongToAnyOf(Cell.class, CellType.class, CellTypes.class, Feature.class, StandardType.class))
            .orShould()
            .callMethod(Flag.class, "group")
            .because("a solver that goes by the compiled rules alone is right on any plugin's cells");

    private static final ArchRule ONLY_THE_CLI_KNOWS_LOGBACK = noClasses()
            .that()
            .resideOutsideOfPackage(packageOf("cli"))
            .should()
            .dependOnClassesThat()
            .resideInAPackage("ch.qos.logback..");

    static Set<String> modules() {
        return ARROWS.keySet();
    }

    @Test
    void everyModuleHasItsArrows() throws XPathExpressionException {
        assertThat(select(ROOT, "/*/*[name()='modules']/*")).containsExactlyInAnyOrderElementsOf(modules());
    }

    @ParameterizedTest
    @MethodSource("modules")
    void classesFollowTheArrows(String module) {
        arrowsOf(module).check(CLASSES);
    }

    @ParameterizedTest
    @MethodSource("modules")
    void pomsFollowTheArrows(String module) throws XPathExpressionException {
        List<String> compiledAgainst = dependencies(module, "not(*[.='test' or .='runtime'])");
        assertThat(compiledAgainst)
                .filteredOn(artifact -> artifact.startsWith("keymaze-"))
                .map(artifact -> artifact.substring("keymaze-".length()))
                .containsExactlyInAnyOrderElementsOf(ARROWS.get(module));
        assertThat(compiledAgainst.stream().anyMatch(artifact -> artifact.startsWith("logback")))
                .isEqualTo(module.equals("cli"));
    }

    @Test
    void onlyTheCliBringsSolversAtRunTime() throws XPathExpressionException {
        for (String module : modules()) {
            assertThat(dependencies(module, "*[.='runtime']"))
                    .as(module)
                    .containsExactlyInAnyOrderElementsOf(
                            module.equals("cli") ? List.of("keymaze-solvers-astar", "keymaze-solvers-bfs") : List.of());
        }
    }

    @Test
    void solversNameNoCellTypeAndLibrariesNoLoggingBackEnd() {
        SOLVERS_NAME_NO_CELL_TYPE.check(CLASSES);
        ONLY_THE_CLI_KNOWS_LOGBACK.check(CLASSES);
    }

    @Test
    void eachRuleCatchesATrespasser() {
        JavaClasses trespasser = new ClassFileImporter().importClasses(Trespasser.class);
        assertThat(List.of(arrowsOf("solvers-bfs"), SOLVERS_NAME_NO_CELL_TYPE, ONLY_THE_CLI_KNOWS_LOGBACK))
                .allMatch(rule -> rule.evaluate(trespasser).hasViolation());
    }

    private static ArchRule arrowsOf(String module) {
        String[] allowed = Stream.concat(Stream.of(module), ARROWS.get(module).stream())
                .map(ArchitectureTest::packageOf)
                .toArray(String[]::new);
        return noClasses()
                .that()
                .resideInAPackage(packageOf(module))
                .should()
                .dependOnClassesThat(resideInAPackage("dev.keymaze..").and(resideOutsideOfPackages(allowed)));
    }

    private static String packageOf(String module) {
        return "dev.keymaze." + module.replace('-', '.') + "..";
    }

    private static List<String> dependencies(String module, String condition) throws XPathExpressionException {
        return select(ROOT.resolve(module), "/*/*[name()='dependencies']/*[" + condition + "]/*[name()='artifactId']");
    }

    private static List<String> select(Path project, String path) throws XPathExpressionException {
        InputSource pom = new InputSource(project.resolve("pom.xml").toUri().toString());
        List<String> texts = new ArrayList<>();
        XPathFactory.newInstance()
                .newXPath()
                .evaluateExpression(path, pom, XPathNodes.class)
                .forEach(node -> texts.add(node.getTextContent()));
        return texts;
    }
}
