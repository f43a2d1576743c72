/** What the formats share: JSON with places, the wording of messages, and finding the files that a map names. */
package dev.keymaze.io.support;
