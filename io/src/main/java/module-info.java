import org.jspecify.annotations.NullMarked;

/** Map formats and pictures. */
@NullMarked
module dev.keymaze.io {
    requires transitive dev.keymaze.core;
    requires aircompressor;
    requires com.google.common;
    requires java.desktop;
    requires java.xml;
    // For aircompressor, which as an automatic module cannot ask for it.
    requires jdk.unsupported;
    requires tools.jackson.core;

    exports dev.keymaze.io;
    exports dev.keymaze.io.picture;
    exports dev.keymaze.io.terminal;

    uses dev.keymaze.io.MapFormat;
}
