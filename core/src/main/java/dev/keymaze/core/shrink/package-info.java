/** Makes a maze that shows a fault as small as it can be, for the test kit and for comparisons. */
package dev.keymaze.core.shrink;
