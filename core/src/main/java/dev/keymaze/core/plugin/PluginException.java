package dev.keymaze.core.plugin;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.security.CodeSource;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A plugin failed to load, clashed with another or threw. The message names its class and its jar. */
public final class PluginException extends RuntimeException {
    PluginException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }

    /** Blames {@code plugin} for {@code fault}, unless the fault already names a plugin that it called. */
    public static PluginException blame(Object plugin, Throwable fault) {
        return fault instanceof PluginException blamed
                ? blamed
                : new PluginException(origin(plugin.getClass()) + " failed: " + fault, fault);
    }

    /** Returns the result of a call to a plugin, and blames the plugin if it throws. */
    public static <T> T blaming(Object plugin, Supplier<T> call) {
        try {
            return call.get();
        } catch (RuntimeException | LinkageError e) {
            throw blame(plugin, e);
        }
    }

    /** Returns a class's name, with the jar or folder that it was loaded from. */
    static String origin(Class<?> type) {
        CodeSource source = type.getProtectionDomain().getCodeSource();
        if (source == null || source.getLocation() == null) {
            return type.getName();
        }
        // URLDecoder reads forms, where a plus is a space; in a path it is a plus.
        String path = source.getLocation().getPath().replace("+", "%2B");
        return type.getName() + " (in " + URLDecoder.decode(path, StandardCharsets.UTF_8) + ")";
    }
}
