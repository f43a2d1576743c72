import org.jspecify.annotations.NullMarked;

/** Map formats and pictures. */
@NullMarked
module dev.keymaze.io {
    requires transitive dev.keymaze.core;
    requires com.google.common;
    requires tools.jackson.core;

    exports dev.keymaze.io;

    uses dev.keymaze.io.MapFormat;
}
