package dev.keymaze.core.plugin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.ServiceLoader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RegistryTest {
    @TempDir
    Path folder;

    public static final class Sound implements Plugin {
        @Override
        public String name() {
            return "sound";
        }
    }

    public static final class Broken implements Plugin {
        public Broken() {
            throw new IllegalStateException("no licence file");
        }

        @Override
        public String name() {
            return "broken";
        }
    }

    @Test
    void joinsServicesToTheStandardPluginsInNameOrder() throws IOException {
        Registry<Plugin> registry = load(Sound.class.getName(), named("zinc"), named("air"));
        assertThat(registry.all()).extracting(Plugin::name).containsExactly("air", "sound", "zinc");
        assertThat(registry.get("sound")).isInstanceOf(Sound.class);
        assertThat(registry.find("sound")).containsInstanceOf(Sound.class);
        assertThat(registry.find("Sound")).isEmpty();
    }

    @Test
    void aClashNamesBothClassesAndWhereTheyCameFrom() {
        assertThatThrownBy(() -> load(Sound.class.getName(), named("sound")))
                .isInstanceOf(PluginException.class)
                .hasMessageContainingAll("two things are named \"sound\"", "Mock", Sound.class.getName() + " (in ");
    }

    @Test
    void aPluginThatFailsToLoadIsNamed() {
        assertThatThrownBy(() -> load(Broken.class.getName()))
                .isInstanceOf(PluginException.class)
                .hasMessageContainingAll(Broken.class.getName(), "test-classes", "no licence file");
        assertThatThrownBy(() -> load("com.example.Absent"))
                .isInstanceOf(PluginException.class)
                .hasMessageContaining("com.example.Absent");
    }

    @Test
    void aPluginNeedsAName() {
        assertThatThrownBy(() -> Registry.of("thing", List.of(named(" ")))).hasMessageContaining("its name is blank");
        assertThatThrownBy(() -> Registry.of("thing", List.of(named(null)))).isInstanceOf(PluginException.class);
    }

    @Test
    void blameStaysWithThePluginThatWasCalledLast() {
        PluginException inner = PluginException.blame(new Sound(), new ArithmeticException());
        assertThat(PluginException.blame("the caller", inner)).isSameAs(inner);
        assertThat(PluginException.origin(String.class)).isEqualTo("java.lang.String");
    }

    @ParameterizedTest
    @CsvSource({
        "KEY, key",
        "dor, door",
        "doors, door",
        "sdoor, door",
        "flor, floor",
        "gaet, gate",
        "smallkey, small-key",
        "ky, key"
    })
    void offersTheNearestSpelling(String typed, String nearest) {
        assertThat(Spelling.unknown("type", typed, List.of("small-key", "floor", "guard", "gate", "door", "key")))
                .startsWith("unknown type \"" + typed + "\"; the nearest is \"" + nearest + "\"");
    }

    @Test
    void cutsALongNameShort() {
        assertThat(Spelling.unknown("type", "x".repeat(1_000_000), List.of()))
                .hasSizeLessThan(120)
                .endsWith("there are none to choose from");
    }

    private Registry<Plugin> load(String provider, Plugin... standard) throws IOException {
        Path services = Files.createDirectories(folder.resolve("META-INF/services"));
        Files.writeString(services.resolve(Plugin.class.getName()), provider);
        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
            return Registry.load("thing", List.of(standard), ServiceLoader.load(Plugin.class, loader));
        }
    }

    private static Plugin named(String name) {
        Plugin plugin = mock();
        when(plugin.name()).thenReturn(name);
        return plugin;
    }
}
