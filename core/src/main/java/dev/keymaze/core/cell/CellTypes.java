package dev.keymaze.core.cell;

import com.google.common.collect.Iterables;
import dev.keymaze.core.plugin.Registry;
import java.util.List;
import java.util.ServiceLoader;

/** Builds registries of cell types. Each has the {@linkplain StandardType standard types}. */
public final class CellTypes {
    private static final String KIND = "cell type";

    private CellTypes() {}

    /** Returns the standard types and those that a class loader provides as services. */
    public static Registry<CellType> load(ClassLoader loader) {
        return Registry.load(KIND, StandardType.ALL, ServiceLoader.load(CellType.class, loader));
    }

    /** Returns the standard types and these. */
    public static Registry<CellType> with(CellType... extra) {
        return Registry.of(KIND, Iterables.concat(StandardType.ALL, List.of(extra)));
    }
}
