import org.jspecify.annotations.NullMarked;

/** The keymaze command. */
@NullMarked
module dev.keymaze.cli {
    requires com.google.common;
    requires dev.keymaze.core;
    requires dev.keymaze.io;
    requires dev.keymaze.lab;
    requires info.picocli;
    requires org.slf4j;
}
