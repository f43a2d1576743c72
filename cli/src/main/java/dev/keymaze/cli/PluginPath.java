package dev.keymaze.cli;

import com.google.common.collect.Ordering;
import com.google.common.io.MoreFiles;
import dev.keymaze.core.Solver;
import dev.keymaze.core.cell.CellType;
import dev.keymaze.io.MapFormat;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/**
 * Turns {@code --plugins} into one class loader, so that a plugin can use a library in the jar beside it. It tries each
 * jar's providers first, because {@link ServiceLoader} does not say which jar is at fault.
 */
final class PluginPath {
    /** The archive's launchers set this to its {@code plugins} folder. */
    private static final String FOLDER_PROPERTY = "keymaze.plugins";

    private static final String SERVICES = "META-INF/services";

    private PluginPath() {}

    static ClassLoader load(List<Path> given, Console console) throws IOException {
        ClassLoader own = PluginPath.class.getClassLoader();
        Set<Path> sources = new LinkedHashSet<>();
        String folder = System.getProperty(FOLDER_PROPERTY, "");
        if (!folder.isEmpty() && Files.isDirectory(Path.of(folder))) {
            sources.addAll(sourcesIn(Path.of(folder)));
        }
        for (Path path : given) {
            sources.addAll(sourcesIn(path));
        }
        if (given.isEmpty() && sources.isEmpty()) {
            return own;
        }
        List<URL> urls = new ArrayList<>();
        for (Path source : sources) {
            urls.add(source.toUri().toURL());
        }
        ClassLoader loader = new URLClassLoader(urls.toArray(URL[]::new), own);
        Map<Class<?>, Path> homes = new HashMap<>();
        for (Path source : sources) {
            for (Class<?> provider : providers(source, loader)) {
                Path other = homes.put(provider, source);
                if (other != null && !other.equals(source)) {
                    throw new Failure(ExitStatus.FAULT, provider.getName() + " is in both " + other + " and " + source);
                }
            }
        }
        if (homes.isEmpty()) {
            console.tell("warning: no plugin was found in " + (sources.isEmpty() ? given : sources)
                    + "; a jar lists its plugins in " + SERVICES + "/, as in " + SERVICES + "/dev.keymaze.core.Solver");
        }
        return loader;
    }

    /** Returns a jar itself, the jars in a folder, or a folder of classes. */
    private static List<Path> sourcesIn(Path path) throws IOException {
        Failure.refuseIf(!Files.exists(path), "--plugins " + path + ": no such file or folder");
        if (!Files.isDirectory(path) || Files.isDirectory(path.resolve(SERVICES))) {
            return List.of(path.toRealPath());
        }
        List<Path> jars = new ArrayList<>();
        for (Path file : Ordering.natural().sortedCopy(MoreFiles.listFiles(path))) {
            String name = file.toString();
            // Maven leaves a jar of sources beside the real one, with the same list of services.
            if (name.endsWith(".jar") && !name.endsWith("-sources.jar")) {
                jars.add(file.toRealPath());
            }
        }
        return jars;
    }

    /** Returns the classes that one source lists as plugins, having checked all that a service loader asks of them. */
    private static List<Class<?>> providers(Path source, ClassLoader all) {
        try (URLClassLoader listedHere =
                new URLClassLoader(new URL[] {source.toUri().toURL()}, all) {
                    @Override
                    public Enumeration<URL> getResources(String name) throws IOException {
                        return findResources(name);
                    }
                }) {
            if (!Files.isDirectory(source)) {
                // A class loader would skip a broken jar in silence.
                new JarFile(source.toFile()).close();
            }
            return Stream.of(Solver.class, CellType.class, MapFormat.class)
                    .flatMap(service -> ServiceLoader.load(service, listedHere).stream())
                    .<Class<?>>map(ServiceLoader.Provider::type)
                    .filter(type -> all.equals(type.getClassLoader()))
                    .toList();
        } catch (IOException e) {
            throw new Failure(ExitStatus.FAULT, source + " cannot be read as a jar: " + e.getMessage(), e);
        } catch (ServiceConfigurationError | LinkageError | SecurityException e) {
            throw new Failure(ExitStatus.FAULT, "a plugin in " + source + " failed to load: " + e.getMessage(), e);
        }
    }
}
