package dev.keymaze.cli;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Turns {@code --plugins} into one class loader, so that a plugin can use a library in the jar beside it. It tries each
 * provider first, because {@link java.util.ServiceLoader} does not say which jar is at fault.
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
        if (tryProviders(sources, loader) == 0) {
            console.tell("warning: no plugin was found in " + (sources.isEmpty() ? given : sources)
                    + "; a jar lists its plugins in " + SERVICES + "/, as in " + SERVICES + "/dev.keymaze.core.Solver");
        }
        return loader;
    }

    /** Returns a jar itself, the jars in a folder, or a folder of classes. */
    private static List<Path> sourcesIn(Path path) throws IOException {
        if (!Files.exists(path)) {
            throw new Failure(ExitStatus.INVALID, "--plugins " + path + ": no such file or folder");
        }
        if (!Files.isDirectory(path) || Files.isDirectory(path.resolve(SERVICES))) {
            return List.of(path.toRealPath());
        }
        List<Path> jars = new ArrayList<>();
        for (Path file : list(path)) {
            String name = file.toString();
            // Maven leaves a jar of sources beside the real one, with the same list of services.
            if (name.endsWith(".jar") && !name.endsWith("-sources.jar")) {
                jars.add(file.toRealPath());
            }
        }
        return jars;
    }

    /** Returns how many there are. */
    private static int tryProviders(Set<Path> sources, ClassLoader loader) {
        Map<String, Path> homes = new HashMap<>();
        for (Path source : sources) {
            try {
                for (Provider provider : providers(source)) {
                    Path other = homes.put(provider.name(), source);
                    if (provider.check(loader) && other != null && !other.equals(source)) {
                        throw new Failure(
                                ExitStatus.FAULT, provider.name() + " is in both " + other + " and " + source);
                    }
                }
            } catch (IOException | ProviderNotFoundException e) {
                throw new Failure(ExitStatus.FAULT, source + " cannot be read as a jar: " + e.getMessage(), e);
            } catch (ReflectiveOperationException | LinkageError | ClassCastException | SecurityException e) {
                throw new Failure(ExitStatus.FAULT, "a plugin in " + source + " failed to load: " + e, e);
            }
        }
        return homes.size();
    }

    private static List<Provider> providers(Path source) throws IOException {
        if (Files.isDirectory(source)) {
            return listed(source.resolve(SERVICES));
        }
        try (FileSystem jar = FileSystems.newFileSystem(source)) {
            return listed(jar.getPath(SERVICES));
        }
    }

    private static List<Provider> listed(Path services) throws IOException {
        List<Provider> providers = new ArrayList<>();
        for (Path file : Files.isDirectory(services) ? list(services) : List.<Path>of()) {
            String service = file.getFileName().toString();
            for (String line : service.startsWith("dev.keymaze.") ? Files.readAllLines(file) : List.<String>of()) {
                String name = line.replaceFirst("#.*", "").strip();
                if (!name.isEmpty()) {
                    providers.add(new Provider(service, name));
                }
            }
        }
        return providers;
    }

    private static List<Path> list(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }

    private record Provider(String service, String name) {
        /** Checks all that the service loader will ask, and returns whether the class is not one of keymaze's own. */
        boolean check(ClassLoader loader) throws ReflectiveOperationException {
            Class<?> type = Class.forName(name, false, loader);
            if (!Class.forName(service, false, loader).isAssignableFrom(type)) {
                throw new ClassCastException(name + " does not implement " + service);
            }
            if (Stream.of(type.getConstructors()).noneMatch(constructor -> constructor.getParameterCount() == 0)) {
                throw new NoSuchMethodException(name + " needs a public constructor with no parameters");
            }
            return loader.equals(type.getClassLoader());
        }
    }
}
