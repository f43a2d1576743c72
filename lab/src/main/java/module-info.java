import org.jspecify.annotations.NullMarked;

/** Comparing solvers, generating maps and checking levels. */
@NullMarked
module dev.keymaze.lab {
    requires dev.keymaze.core;
}
