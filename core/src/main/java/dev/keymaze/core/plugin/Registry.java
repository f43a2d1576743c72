package dev.keymaze.core.plugin;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.collect.Iterables;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.TreeMap;

/**
 * An immutable set of plugins of one kind, in name order.
 *
 * @param <T> the kind of plugin
 */
public final class Registry<T extends Plugin> {
    private final String kind;
    private final Map<String, T> byName = new TreeMap<>();

    private Registry(String kind) {
        this.kind = kind;
    }

    /**
     * Registers the given plugins.
     *
     * @param kind what messages call one of them, such as {@code "cell type"}
     * @throws PluginException if two share a name, or one has none
     */
    public static <T extends Plugin> Registry<T> of(String kind, Iterable<? extends T> plugins) {
        Registry<T> registry = new Registry<>(kind);
        for (T plugin : plugins) {
            registry.add(plugin);
        }
        return registry;
    }

    /**
     * Registers {@code standard} and all that {@code services} finds.
     *
     * @throws PluginException if one fails to load, or two share a name
     */
    public static <T extends Plugin> Registry<T> load(
            String kind, Collection<? extends T> standard, ServiceLoader<T> services) {
        try {
            List<T> found = services.stream().map(Registry::create).toList();
            return of(kind, Iterables.concat(standard, found));
        } catch (ServiceConfigurationError | LinkageError e) {
            throw new PluginException("a " + kind + " failed to load: " + e.getMessage(), e);
        }
    }

    private static <T> T create(ServiceLoader.Provider<T> provider) {
        try {
            return provider.get();
        } catch (ServiceConfigurationError e) {
            Throwable cause = e.getCause() == null ? e : e.getCause();
            throw new PluginException(PluginException.origin(provider.type()) + " failed to load: " + cause, cause);
        }
    }

    private void add(T plugin) {
        String name = PluginException.blaming(plugin, () -> {
            checkState(!plugin.name().isBlank(), "its name is blank");
            return plugin.name();
        });
        T earlier = byName.putIfAbsent(name, plugin);
        if (earlier != null) {
            String both =
                    PluginException.origin(earlier.getClass()) + " and " + PluginException.origin(plugin.getClass());
            throw new PluginException("two " + kind + "s are named \"" + name + "\": " + both, null);
        }
    }

    /** Returns every plugin, in name order. */
    public List<T> all() {
        return List.copyOf(byName.values());
    }

    /** Returns the plugin of that name, if there is one. */
    public Optional<T> find(String name) {
        return Optional.ofNullable(byName.get(name));
    }

    /**
     * Returns the plugin of that name.
     *
     * @throws IllegalArgumentException if there is none; the message offers the nearest name
     */
    public T get(String name) {
        return find(name)
                .orElseThrow(() -> new IllegalArgumentException(Spelling.unknown(kind, name, byName.keySet())));
    }
}
