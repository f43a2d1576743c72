import org.jspecify.annotations.NullMarked;

/** Running batches, comparing solvers, generating maps and checking levels. */
@NullMarked
module dev.keymaze.lab {
    requires transitive dev.keymaze.core;
    requires transitive dev.keymaze.io;
    requires dev.keymaze.graph;
    requires com.google.common;
    requires org.apache.commons.csv;

    exports dev.keymaze.lab.batch;
    exports dev.keymaze.lab.check;
    exports dev.keymaze.lab.compare;
    exports dev.keymaze.lab.generate;
    exports dev.keymaze.lab.report;
}
