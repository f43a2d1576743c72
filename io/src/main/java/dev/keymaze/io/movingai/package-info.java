/** The Moving AI benchmarks. */
package dev.keymaze.io.movingai;
