package dev.keymaze.io.tiled;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.support.Json;
import dev.keymaze.io.support.Place;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.CharBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.MissingResourceException;
import javax.xml.stream.Location;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** Parses a {@code .tmx}, {@code .tsx} or {@code .tx} file. No entity is expanded and nothing outside the file is opened. */
final class TiledXml {
    private final MapSource source;
    private final Deque<Element> open = new ArrayDeque<>();

    /** The gids of all layers so far, and after them the text since the last tag. */
    private final StringBuilder text = new StringBuilder();

    private int endOfGids;

    private TiledXml(MapSource source) {
        this.source = source;
        open.push(new Element(source, "file", source::error));
    }

    static Element parse(MapSource source) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        // Old versions of Tiled name a DTD by its URL, so a document type is skipped and not refused.
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_REPLACING_ENTITY_REFERENCES, false);
        // The limits differ between JDKs. Entities need none, since only XML's own five are known.
        factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", "0");
        factory.setProperty("jdk.xml.totalEntitySizeLimit", "0");
        TiledXml file = new TiledXml(source);
        try {
            InputStream bytes = source.openStream(source.start(), source.end());
            return file.read(factory.createXMLStreamReader(new InputStreamReader(bytes, UTF_8)));
        } catch (XMLStreamException e) {
            String cause = String.valueOf(e.getMessage()).replaceFirst("(?s).*?Message: ", "");
            throw file.at(e.getLocation(), 0).error("this is not valid XML: " + cause);
        } catch (MissingResourceException e) {
            // The JDK has no message for a control character in a document type.
            throw source.error("this is not valid XML");
        }
    }

    private Element read(XMLStreamReader xml) throws XMLStreamException {
        while (xml.hasNext()) {
            int event = xml.next();
            if (xml.isStartElement()) {
                start(xml);
            } else if (xml.isEndElement()) {
                end(xml.getLocalName());
            } else if (xml.isCharacters()) {
                text.append(xml.getTextCharacters(), xml.getTextStart(), xml.getTextLength());
            } else if (event == XMLStreamConstants.ENTITY_REFERENCE) {
                throw at(xml.getLocation(), 0).error("this is refused: XML entities are never resolved");
            }
        }
        return open.element().children.values().iterator().next();
    }

    private void start(XMLStreamReader xml) {
        String tag = xml.getLocalName();
        Element element = new Element(source, tag, at(xml.getLocation(), 1));
        if (open.size() > Json.MAX_DEPTH) {
            throw element.error("the XML is nested deeper than the limit of " + Json.MAX_DEPTH + " levels");
        }
        for (int i = 0; i < xml.getAttributeCount(); i++) {
            element.attributes.put(xml.getAttributeLocalName(i), xml.getAttributeValue(i));
        }
        Element parent = open.element();
        if (tag.equals("tile") && holdsTiles(parent.tag)) {
            // The oldest encoding, an element for each tile, becomes CSV.
            text.append(element.attributes.getOrDefault("gid", "0")).append(',');
        } else {
            text.setLength(endOfGids);
            parent.add(element);
        }
        if (tag.equals("data")) {
            // A large layer would otherwise be copied each time that it outgrew its room.
            text.ensureCapacity(source.end());
        } else if (open.size() == 1 && tag.equals("map")) {
            // A map that is too large is refused before its layers are read.
            TiledMap.statedBounds(element);
        }
        // Properties belong to the element round their list.
        open.push(tag.equals("properties") ? parent : element);
    }

    private void end(String tag) {
        Element element = open.pop();
        CharSequence content = CharBuffer.wrap(text, endOfGids, text.length());
        if (holdsTiles(tag)) {
            element.data = () -> content;
            endOfGids = text.length();
        } else if (tag.equals("property") && !CharMatcher.whitespace().matchesAllOf(content)) {
            element.attributes.putIfAbsent("value", content.toString());
            text.setLength(endOfGids);
        }
    }

    private static boolean holdsTiles(String tag) {
        return tag.equals("data") || tag.equals("chunk");
    }

    /** Returns the place so many columns before where the parser stands. */
    private Place at(@Nullable Location location, int before) {
        int line = location == null ? 0 : location.getLineNumber();
        int column = location == null ? 0 : Math.max(1, location.getColumnNumber() - before);
        return reason -> source.error(line, column, reason);
    }
}
