/** What solvers, cell types and formats share: a name, a registry, and errors that name their jar. */
package dev.keymaze.core.plugin;
