import org.jspecify.annotations.NullMarked;

/** The keymaze command. */
@NullMarked
module dev.keymaze.cli {
    requires ch.qos.logback.classic;
    requires ch.qos.logback.core;
    requires com.google.common;
    requires dev.keymaze.core;
    requires dev.keymaze.io;
    requires dev.keymaze.lab;
    requires info.picocli;
    requires org.slf4j;

    uses dev.keymaze.core.Solver;
    uses dev.keymaze.core.cell.CellType;
    uses dev.keymaze.io.MapFormat;

    provides ch.qos.logback.classic.spi.Configurator with
            dev.keymaze.cli.QuietLogback;
}
