package dev.keymaze.io.tiled;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import dev.keymaze.io.MapFileException;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.support.Json;
import dev.keymaze.io.support.Words;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.CharBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import java.util.Objects;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.ext.DefaultHandler2;

/** Parses a {@code .tmx}, {@code .tsx} or {@code .tx} file. No entity is expanded and nothing outside the file is opened. */
final class TiledXml extends DefaultHandler2 {
    private final MapSource source;
    private final Deque<Element> open = new ArrayDeque<>();

    /** The gids of all layers so far, and after them the text since the last tag. */
    private final StringBuilder text = new StringBuilder();

    private int endOfGids;
    private @Nullable Locator locator;

    private TiledXml(MapSource source) {
        this.source = source;
        open.push(new Element(source, "file", source::error));
    }

    static Element parse(MapSource source) {
        TiledXml handler = new TiledXml(source);
        InputStream bytes = source.openStream(source.start(), source.end());
        try {
            handler.newParser().parse(new InputSource(new InputStreamReader(bytes, UTF_8)), handler);
        } catch (SAXParseException e) {
            int line = Math.max(1, e.getLineNumber());
            throw source.error(line, Math.max(1, e.getColumnNumber()), "this is not valid XML: " + e.getMessage());
        } catch (SAXException | IOException e) {
            throw handler.error("this is not valid XML");
        }
        return handler.open.element().children.values().iterator().next();
    }

    private SAXParser newParser() {
        try {
            SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
            // Old versions of Tiled name a DTD by its URL, so a document type is skipped and not refused.
            factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
            SAXParser parser = factory.newSAXParser();
            parser.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
            parser.setProperty("http://xml.org/sax/properties/declaration-handler", this);
            parser.setProperty("http://apache.org/xml/properties/locale", Locale.ROOT);
            // The limits differ between JDKs. Entities need none, since only XML's own five are let through.
            parser.setProperty("jdk.xml.maxGeneralEntitySizeLimit", "0");
            parser.setProperty("jdk.xml.totalEntitySizeLimit", "0");
            parser.setProperty("jdk.xml.elementAttributeLimit", "10000");
            return parser;
        } catch (ParserConfigurationException | SAXException e) {
            throw new IllegalStateException("the JDK's XML parser cannot be set up", e);
        }
    }

    @Override
    public void setDocumentLocator(Locator locator) {
        this.locator = locator;
    }

    @Override
    public void internalEntityDecl(String name, String value) {
        skippedEntity(name);
    }

    @Override
    public void externalEntityDecl(String name, String publicId, String systemId) {
        skippedEntity(name);
    }

    @Override
    public void skippedEntity(String name) {
        throw error("the XML entity " + Words.quoted(name) + " is refused: entities are never resolved");
    }

    @Override
    public void startElement(String uri, String localName, String tag, Attributes attributes) {
        if (open.size() > Json.MAX_DEPTH) {
            throw error("the XML is nested deeper than the limit of " + Json.MAX_DEPTH + " levels");
        }
        Locator place = Objects.requireNonNull(locator);
        int line = place.getLineNumber();
        int column = Math.max(1, place.getColumnNumber() - 1);
        Element element = new Element(source, tag, reason -> source.error(line, column, reason));
        for (int i = 0; i < attributes.getLength(); i++) {
            element.attributes.put(attributes.getQName(i), attributes.getValue(i));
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
        }
        if (open.size() == 1 && tag.equals("map")) {
            // A map that is too large is refused before its layers are read.
            TiledMap.statedBounds(element);
        }
        // Properties belong to the element round their list.
        open.push(tag.equals("properties") ? parent : element);
    }

    @Override
    public void characters(char[] characters, int from, int length) {
        text.append(characters, from, length);
    }

    @Override
    public void endElement(String uri, String localName, String tag) {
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

    private MapFileException error(String reason) {
        return locator == null || locator.getLineNumber() < 1
                ? source.error(reason)
                : source.error(locator.getLineNumber(), locator.getColumnNumber(), reason);
    }
}
