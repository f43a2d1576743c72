import org.jspecify.annotations.NullMarked;

/** Map formats and pictures. */
@NullMarked
module dev.keymaze.io {
    requires dev.keymaze.core;
}
