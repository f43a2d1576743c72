/** Writes a comparison as a table, CSV, JSON or a web page. See {@link dev.keymaze.lab.report.Reports}. */
package dev.keymaze.lab.report;
