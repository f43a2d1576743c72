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
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import java.util.Map;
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
    /** The same on every JDK. Entities need no limit, since only XML's own five are let through. */
    private static final Map<String, String> LIMITS = Map.of(
            "jdk.xml.maxGeneralEntitySizeLimit", "0",
            "jdk.xml.totalEntitySizeLimit", "0",
            "jdk.xml.elementAttributeLimit", "10000");

    private final MapSource source;
    private final Deque<Element> open = new ArrayDeque<>();

    /** The text since the last tag. Only that of an element with no children matters. */
    private StringBuilder text = new StringBuilder();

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
            throw source.error(
                    Math.max(1, e.getLineNumber()),
                    Math.max(1, e.getColumnNumber()),
                    "this is not valid XML: " + e.getMessage());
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
            for (Map.Entry<String, String> limit : LIMITS.entrySet()) {
                parser.setProperty(limit.getKey(), limit.getValue());
            }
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
            text.setLength(0);
            parent.add(element);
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
        if (holdsTiles(tag)) {
            StringBuilder gids = text;
            element.data = () -> gids;
            text = new StringBuilder();
        } else if (tag.equals("property") && !CharMatcher.whitespace().matchesAllOf(text)) {
            element.attributes.putIfAbsent("value", text.toString());
            text.setLength(0);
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
