import org.jspecify.annotations.NullMarked;

/** Comparing solvers, generating maps and checking levels. */
@NullMarked
module dev.keymaze.lab {
    requires transitive dev.keymaze.core;
    requires com.google.common;

    exports dev.keymaze.lab.generate;
}
