import org.jspecify.annotations.NullMarked;

/** The keymaze command. */
@NullMarked
module dev.keymaze.cli {
    requires dev.keymaze.core;
}
